import { bodyRepertoire, relaxedBody } from '../../src/sources/webcam/body-skeleton.ts';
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

export const madeUpBody = () => madeUpSource(relaxedBody(true), { noisy: true, repertoire: bodyRepertoire(true) });

export function madeUpWebcam() {
  const listeners = new Set();
  const webcam = {
    body: madeUpBody(),
    closed: false,
    close() {
      webcam.closed = true;
    },
    onFault(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    fail(error) {
      for (const listener of listeners) listener(error);
    },
  };
  return webcam;
}
