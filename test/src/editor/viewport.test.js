import { expect, test } from 'vitest';
import { createViewport } from '../../../src/editor/viewport.ts';

const HOME = { pan: [0, 0], zoom: 1 };
const viewOf = ({ pan, zoom }) => ({ pan: pan.value, zoom: zoom.value });

function opened(viewport) {
  const loan = viewport.borrow();
  loan.move(() => viewport.zoomBy(0.5));
  return loan;
}

test.each([[[0, 1]], [[1, 0]]])('two panels give the view back, closed in the order %j', (order) => {
  const viewport = createViewport();
  const panels = [opened(viewport), opened(viewport)];
  for (const index of order) {
    expect(viewport.zoom.value).toBeLessThan(1);
    expect(viewport.ownView()).toEqual(HOME);
    panels[index].giveBack();
  }
  expect(viewOf(viewport)).toEqual(HOME);
});

test("a view that the user has moved since is the user's own, and stays", () => {
  const viewport = createViewport();
  const panel = opened(viewport);
  viewport.panBy([10, 0]);
  const chosen = viewOf(viewport);
  expect(viewport.ownView()).toEqual(chosen);
  panel.giveBack();
  expect(viewOf(viewport)).toEqual(chosen);
});

test.each([
  ['tall', { left: 0, top: 0, right: 50, bottom: 400 }, 0],
  ['wide', { left: 0, top: 0, right: 400, bottom: 100 }, 1],
])('a %s creature is fitted into the room by a card that shows it larger', (_, box, index) => {
  const viewport = createViewport();
  viewport.size.value = [390, 800];
  viewport.rooms.value = [
    { left: 0, top: 60, right: 210, bottom: 650 },
    { left: 0, top: 330, right: 390, bottom: 650 },
  ];
  viewport.fit(box);
  const room = viewport.rooms.value[index];
  const [[left, top], [right, bottom]] = [viewport.toScreen([0, 0]), viewport.toScreen([box.right, box.bottom])];
  expect(Math.min(left - room.left, top - room.top, room.right - right, room.bottom - bottom)).toBeGreaterThan(0);
  expect((left + right) / 2).toBeCloseTo((room.left + room.right) / 2);
});
