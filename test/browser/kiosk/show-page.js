// The show alone on a blank page, with a keeper in memory and time stepped by hand.
import { createShow } from '../../../src/kiosk/show/show.ts';
import * as support from '../../kiosk/show/support.js';

export async function start(settings) {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; inset: 0';
  const keeper = support.fakeKeeper(settings);
  const show = await createShow(host, keeper);
  /** Promises settle between steps, as they do between frames. */
  async function play(seconds, step = 1 / 30) {
    for (let left = Math.round(seconds / step); left > 0; left--) {
      show.step(step);
      await undefined;
    }
  }
  /** A canvas keeps its picture only until the task ends. */
  function pixels() {
    show.draw();
    const canvas = host.querySelector('canvas');
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  }
  Object.assign(window, { ...support, host, keeper, show, play, pixels });
}
