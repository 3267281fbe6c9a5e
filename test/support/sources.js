import { bodyDescription, relaxedBody } from '../../src/sources/webcam/body-skeleton.ts';
import { handsDescription } from '../../src/sources/webcam/hand-skeleton.ts';
import { turned } from './skeletons.js';

/** A source that shows what it is told to. At first nobody is there. */
export function madeUpSource(joints, traits = {}) {
  let frame = null;
  let count = 0;
  return {
    joints,
    ...traits,
    latest: () => frame,
    show(positions, presence) {
      frame = positions && { seconds: count++ / 60, positions, presence };
    },
  };
}

/** The webcam's skeleton, with the arm on the left of the picture raised by so many degrees. */
export const bodyWithLeftArm = (degrees) => turned(relaxedBody(true), { leftElbow: degrees });

export const madeUpBody = () => madeUpSource(relaxedBody(true), bodyDescription(true));

export function madeUpWebcam() {
  const [faultListeners, interruptListeners] = [new Set(), new Set()];
  const listen = (listeners) => (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const webcam = {
    body: madeUpBody(),
    partner: madeUpBody(),
    hands: madeUpSource(handsDescription(true).joints, handsDescription(true)),
    closed: false,
    close() {
      webcam.closed = true;
    },
    onError: listen(faultListeners),
    onInterrupt: listen(interruptListeners),
    fail(error) {
      for (const listener of faultListeners) listener(error);
    },
    /** With no error, tracking resumes. */
    interrupt(error) {
      webcam.interruption = error;
      if (error) for (const source of [webcam.body, webcam.partner, webcam.hands]) source.show(null);
      if (error) for (const listener of interruptListeners) listener(error);
    },
  };
  return webcam;
}
