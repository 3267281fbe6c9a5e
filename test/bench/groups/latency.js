// From a source's result to the drawn pose, in frames of the display. Nothing is timed.
import { drawnSteps } from '../../support/latency.js';
import { figure } from '../timing.js';

export const measure = () =>
  [60, 144].flatMap((hertz) =>
    [false, true].flatMap((noisy) => {
      const steps = drawnSteps({ hertz, noisy });
      const name = `${hertz} Hz, ${noisy ? 'filtered' : 'clean'}`;
      const shares = steps.map(({ first }) => 100 * first);
      return [
        { ...figure(`${name}: of a step, in the next frame`, shares, '%'), worst: Math.min(...shares) },
        figure(
          `${name}: frames to half of it`,
          steps.map(({ half }) => half),
          '',
        ),
      ];
    }),
  );
