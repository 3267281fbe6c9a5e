// Where a layer's states lie in its diagram, in pixels at full size. No two overlap, and a group holds its states.
import type { ControllerLayer, ControllerState } from '../../../components/values/controller.ts';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxAround, boxAt, grown, middleOf, overlap, sidesOf } from '../../../systems/kinematics/box.ts';
import { GAP, type Link, onGrid } from './grid.ts';
import { namesIn } from './states.ts';
import { fitted, motionInWords, reasonsOf } from './words.ts';

/** A little more than the mean of Patrick Hand's letters, for each pixel of the font's size. */
const LETTER_WIDTH = 0.45;
export const FONT = { name: 19, note: 15 };
export const widthOf = (words: string, font: number): number => words.length * font * LETTER_WIDTH;
const STATE = { leastWidth: 88, height: 48, padding: 12 };
const GROUP = { padding: 24, title: 14, lane: 36 };
const ANY_SIZE: Vec2 = [88, 32];
/** States that the user has put closer than this make way for each other. */
const LEAST_GAP = 14;
/** Groups lie flat, so that they stack well. */
const GROUP_ASPECT = 2.4;

export interface Place {
  /** Undefined for the box that stands for any state. */
  readonly state: ControllerState | undefined;
  readonly box: Box;
  /** The groups that it is in, from the outermost inward. */
  readonly within: readonly string[];
  /** Whether its layer or its group starts in it. */
  readonly first: boolean;
}

/** A state's place, then those of the states within it. */
type Cluster = readonly Place[];

function movedTo(cluster: Cluster, [x, y]: Vec2): Cluster {
  const [fromX, fromY] = middleOf(cluster[0].box);
  return cluster.map((place) => {
    const [ownX, ownY] = middleOf(place.box);
    return { ...place, box: boxAt([ownX + x - fromX, ownY + y - fromY], sidesOf(place.box)) };
  });
}

/** Of the places next to the `others` and clear of them all, the one that costs least. */
function freeSpot(size: Vec2, others: readonly Box[], gap: Vec2, cost: (spot: Vec2) => number, from?: Vec2): Vec2 {
  const spots = others.flatMap((box): Vec2[] => {
    const [x, y] = from ?? middleOf(box);
    const [across, down] = [size[0] / 2 + gap[0], size[1] / 2 + gap[1]];
    return [
      [box.right + across, y],
      [x, box.bottom + down],
      [box.left - across, y],
      [x, box.top - down],
    ];
  });
  const roomy: Vec2 = [size[0] + 2 * LEAST_GAP - 1, size[1] + 2 * LEAST_GAP - 1];
  const free = spots.filter((spot) => !others.some((box) => overlap(box, boxAt(spot, roomy))));
  return free.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/** How wide a room of this `aspect` must be to hold them. */
function roomFor(boxes: readonly Box[], aspect: number): number {
  const [width, height] = sidesOf(boxAround(boxes));
  return Math.max(width, height * aspect);
}

const isPlaced = ({ states, position }: ControllerState): boolean => (states ? states.some(isPlaced) : !!position);

function linksAmong(layer: ControllerLayer, states: readonly ControllerState[]): Link[] {
  const owners = new Map(states.flatMap((state, index) => namesIn([state]).map((name) => [name, index] as const)));
  return (layer.transitions ?? []).flatMap(({ from, to }): Link[] => {
    const [a, b] = [from === undefined ? undefined : owners.get(from), owners.get(to)];
    return a === undefined || b === undefined || a === b ? [] : [[a, b]];
  });
}

/** Room for the arrows between a group's edge and its own states: below each state, or above if that way is taken. */
function lanesWithin({ transitions = [] }: ControllerLayer, { name }: ControllerState, inner: Cluster): Box[] {
  return transitions.flatMap((transition) => {
    const { from, to } = transition;
    const other = from === name ? to : to === name ? from : undefined;
    const box = inner.find(({ state }) => state?.name === other)?.box;
    if (!box) return [];
    const length = reasonsOf(transition).length * FONT.note + GROUP.lane;
    const taken = inner.some((place) => overlap(place.box, { ...box, top: box.bottom, bottom: Infinity }));
    return [taken ? { ...box, top: box.top - length } : { ...box, bottom: box.bottom + length }];
  });
}

function clusterOf(layer: ControllerLayer, state: ControllerState, within: readonly string[], first: boolean): Cluster {
  const name = widthOf(fitted(state.name), FONT.name);
  if (!state.states) {
    const width = Math.max(name, widthOf(motionInWords(state), FONT.note)) + 2 * STATE.padding;
    const box = boxAt(state.position ?? [0, 0], [Math.max(STATE.leastWidth, width), STATE.height]);
    return [{ state, box, within, first }];
  }
  const inner = arrange(layer, state.states, [...within, state.name], GROUP_ASPECT);
  const { left, top, right, bottom } = grown(boxAround(inner.map(({ box }) => box)), GROUP.padding);
  const own = { left, top: top - GROUP.title, right: Math.max(right, left + name + GROUP.padding), bottom };
  const box = boxAround([own, ...lanesWithin(layer, state, inner)]);
  return [{ state, box, within, first }, ...inner];
}

function arrange(
  layer: ControllerLayer,
  states: readonly ControllerState[],
  within: string[],
  aspect: number,
): Cluster {
  const clusters = states.map((state, index) => clusterOf(layer, state, within, index === 0));
  const sizes = clusters.map(([{ box }]) => sidesOf(box));
  const links = linksAmong(layer, states);
  if (!states.some(isPlaced)) return onGrid(sizes, links, aspect).flatMap((middle, i) => movedTo(clusters[i], middle));
  const taken: Box[] = [];
  const linked = [...new Set(links.flat())].filter((i) => isPlaced(states[i])).map((i) => clusters[i][0].box);
  /** The gaps between linked states are full of arrows, which a newcomer there would push aside. */
  const isInTheWay = (box: Box) => linked.length > 0 && overlap(box, boxAround(linked));
  const order = [...states.keys()].sort((a, b) => Number(isPlaced(states[b])) - Number(isPlaced(states[a])));
  for (const i of order) {
    const { box } = clusters[i][0];
    const [x, y] = middleOf(box);
    const room = (spot: Vec2) =>
      isInTheWay(boxAt(spot, sizes[i])) ? Infinity : roomFor([...taken, boxAt(spot, sizes[i])], aspect);
    const way = (spot: Vec2) => Math.hypot(spot[0] - x, spot[1] - y);
    if (!isPlaced(states[i])) clusters[i] = movedTo(clusters[i], freeSpot(sizes[i], taken, GAP, room));
    else if (taken.some((other) => overlap(other, grown(box, LEAST_GAP - 1))))
      clusters[i] = movedTo(clusters[i], freeSpot(sizes[i], taken, [LEAST_GAP, LEAST_GAP], way, [x, y]));
    taken.push(clusters[i][0].box);
  }
  return clusters.flat();
}

/** Each group comes before the states within it. The box for any state is last, near those that it leads to. */
export function layOut(layer: ControllerLayer, aspect: number): Place[] {
  const places = arrange(layer, layer.states, [], aspect);
  const outermost = places.filter(({ within }) => within.length === 0).map(({ box }) => box);
  const targets = places
    .filter(({ state }) => layer.transitions?.some(({ from, to }) => from === undefined && to === state?.name))
    .map(({ box }) => middleOf(box));
  if (targets.length === 0) return [...places];
  const cost = (spot: Vec2) =>
    roomFor([...outermost, boxAt(spot, ANY_SIZE)], aspect) +
    targets.reduce((sum, [x, y]) => sum + Math.hypot(x - spot[0], y - spot[1]), 0);
  const box = boxAt(freeSpot(ANY_SIZE, outermost, [0.75 * GAP[0], GAP[1]], cost), ANY_SIZE);
  return [...places, { state: undefined, box, within: [], first: false }];
}

/** Where a group's name is written. */
export const titleOf = ({ state, box: { left, top } }: Place): Box => ({
  left: left + 10,
  top: top + 3,
  right: left + 14 + widthOf(fitted(state?.name ?? ''), FONT.name),
  bottom: top + 25,
});

/** Where the dot and the arrow that mark a first state are drawn. */
export const startMarkOf = ({ box: { left, top } }: Place): Box => ({
  left: left - 22,
  top: top + 6,
  right: left,
  bottom: top + 18,
});
