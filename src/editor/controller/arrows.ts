// Routes a diagram's arrows. Each tries curves between the sides of its two boxes, and takes the cheapest: short, clear
// of other boxes, words and arrows, and with room for its own words. Then each is routed again, knowing all the others.
import type { StateTransition } from '../../../components/values/controller.ts';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxAt, grown, holds, middleOf, overlap } from '../../../systems/kinematics/box.ts';
import { type Curve, curvesBetween, pointsAlong } from './curves.ts';
import { FONT, type Place, startMarkOf, titleOf, widthOf } from './layout.ts';
import { reasonsOf } from './words.ts';

/** As pixels of detour: for each point of a curve that lies on something, and for each thing under its words. */
const COST = { box: 400, group: 25, arrow: 70, words: 300, covering: 700, onBorder: 150, offMiddle: 60 };
/** The side of the squares by which arrows know of each other. */
const CELL = 10;
/** Of a curve's length, where its words may stand. */
const WORDS_AT = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/** Past this many arrows, each is routed once and tries few curves, so that a drag stays smooth. */
const MOST_WITH_CARE = 40;
const TRIES = { careful: 260, hasty: 12 };

export interface Arrow {
  readonly curve: Curve;
  readonly points: readonly Vec2[];
  readonly lines: readonly string[];
  readonly label: Box;
}

const cellOf = (x: number, y: number): number => Math.round(x / CELL) * 8192 + Math.round(y / CELL);

/** One for each transition. In a `hurry` there is no second look. */
export function routeArrows(places: readonly Place[], transitions: readonly StateTransition[], hurry = false): Arrow[] {
  const careful = transitions.length <= MOST_WITH_CARE;
  const groups = places.filter(({ state }) => state?.states);
  const solid = [
    ...places.map((place) => (place.state?.states ? titleOf(place) : place.box)),
    ...places.filter(({ first }) => first).map(startMarkOf),
  ].map((box) => grown(box, 3));
  const arrows: Arrow[] = [];
  const inked = new Map<number, number>();

  function ink({ points }: Arrow, amount: number): void {
    const near = [-CELL / 2, CELL / 2];
    const cells = points.flatMap(([x, y]) => near.flatMap((dx) => near.map((dy) => cellOf(x + dx, y + dy))));
    for (const cell of new Set(cells)) inked.set(cell, (inked.get(cell) ?? 0) + amount);
  }

  function costOfWords(label: Box, labels: readonly Box[]): number {
    let cost = 0;
    for (const boxes of [solid, labels]) for (const box of boxes) if (overlap(box, label)) cost += COST.covering;
    for (const { box } of groups) {
      const inside = holds(box, [label.left, label.top]) && holds(box, [label.right, label.bottom]);
      if (!inside && overlap(box, label)) cost += COST.onBorder;
    }
    for (let x = label.left + CELL / 2; x < label.right; x += CELL)
      for (let y = label.top + CELL / 2; y < label.bottom; y += CELL) if (inked.get(cellOf(x, y))) cost += COST.words;
    return cost;
  }

  function route(transition: StateTransition, index: number): Arrow {
    const [from, to] = [transition.from, transition.to].map(
      (name) => places.find(({ state }) => state?.name === name) ?? places[0],
    );
    const lines = reasonsOf(transition);
    const size: Vec2 = [Math.max(...lines.map((line) => widthOf(line, FONT.note))) + 6, lines.length * FONT.note + 3];
    const labels = arrows.filter((_, other) => other !== index).map(({ label }) => grown(label, 2));
    const entered = groups.filter(({ state }) => ![...from.within, ...to.within].includes(state?.name ?? ''));
    const curves = curvesBetween(from.box, to.box).slice(0, careful ? TRIES.careful : TRIES.hasty);
    let best: Arrow | undefined;
    let least = Infinity;
    for (const { curve, cost: plain } of curves) {
      if (plain >= least) break;
      const points = pointsAlong(curve, CELL);
      let cost = plain;
      for (let i = 0; i < points.length && cost < least; i++) {
        const point = points[i];
        const atEnd = i === 0 || i === points.length - 1;
        if (inked.get(cellOf(point[0], point[1]))) cost += atEnd ? 4 * COST.arrow : COST.arrow;
        if (labels.some((box) => holds(box, point))) cost += COST.words;
        if (atEnd) continue;
        if (solid.some((box) => holds(box, point))) cost += COST.box;
        if (entered.some(({ box }) => holds(box, point))) cost += COST.group;
      }
      // Both of its ends must show.
      const kept = [...labels, boxAt(curve[0], [12, 12]), boxAt(curve[3], [26, 26])];
      for (const share of cost < least ? WORDS_AT : []) {
        const label = boxAt(points[Math.round(share * (points.length - 1))], size);
        const total = cost + COST.offMiddle * Math.abs(share - 0.5) + costOfWords(label, kept);
        if (total < least) [least, best] = [total, { curve, points, lines, label }];
      }
    }
    // Boxes too far out to measure.
    return best ?? { curve: curves[0].curve, points: [], lines, label: boxAt(middleOf(to.box), size) };
  }

  for (let round = 0; round < (careful && !hurry ? 3 : 1); round++)
    for (const [index, transition] of transitions.entries()) {
      if (arrows[index]) ink(arrows[index], -1);
      arrows[index] = route(transition, index);
      ink(arrows[index], 1);
    }
  return arrows;
}
