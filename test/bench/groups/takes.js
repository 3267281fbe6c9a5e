// What a take of one minute adds to a saved file.
import { endlessRecording, hasRecording } from '../../outside/landmarks.js';
import { noisyDancer, savedMinute } from '../../support/long-take.js';
import { figure } from '../timing.js';

export async function measure() {
  const performers = [
    ...['body', 'upper body', 'hand']
      .filter(hasRecording)
      .map((name) => [`a recorded ${name}`, endlessRecording(name)]),
    ['a made-up body', noisyDancer()],
    ['a made-up upper body', noisyDancer({ upper: true })],
  ];
  const figures = [];
  for (const [name, performer] of performers)
    figures.push(figure(`a minute of ${name}`, [(await savedMinute(performer)).bytes / 1000], 'kB'));
  return figures;
}
