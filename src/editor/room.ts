// Finding room on the screen, and for a creature that arrives ready-made.
import type { Box } from '../../components/values/space.ts';
import { boxOfVertices } from '../../systems/kinematics/box.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';
import type { Context } from './context.ts';

/** Room for the neighbours' limbs to swing, as a share of the newcomer's width. */
const GAP = 0.15;
/** Enough moments of a loop to catch the top of a jump. */
const MOMENTS = 12;
/** Looking further into a long motion would mean retargeting all of it first. */
const LONGEST_LOOK_SECONDS = 10;
/** Smaller than this a creature is no use, and had better reach under the top bar. */
const LEAST_ROOM_PIXELS = 110;
/** Creatures that are this many times as tall as the room for them are seen in close-up. */
const CLOSE_UP = 1.3;

/** Stands what `add` adds beside whatever is on the stage, selects it, and shows everything. */
export function makeRoomFor({ stage, viewport, select }: Context, add: () => Puppet): void {
  const others = stage.puppets;
  const puppet = add();
  if (others.length > 0) {
    const [ours, theirs] = [roomOf(stage, [puppet]), roomOf(stage, others)];
    puppet.move([theirs.right + GAP * (ours.right - ours.left) - ours.left, theirs.bottom - ours.bottom]);
  }
  select(puppet);
  viewport.fit(roomOf(stage, stage.puppets));
}

/** The box that these puppets move in while the newest one's motion plays once. */
function roomOf(stage: Stage, puppets: readonly Puppet[]): Box {
  const lengths = (stage.puppets.at(-1)?.tracks ?? []).map((track) => (track.muted ? 0 : track.seconds));
  return boxDuring(stage, puppets, stage.time, Math.max(0, ...lengths));
}

/** The clock is put back. */
export function boxDuring(stage: Stage, puppets: readonly Puppet[], from: number, seconds: number): Box {
  const now = stage.time;
  const poses = range(MOMENTS).flatMap((moment) => {
    stage.seek(from + (Math.min(LONGEST_LOOK_SECONDS, seconds) * moment) / MOMENTS);
    return puppets.map((puppet) => puppet.mesh().positions);
  });
  stage.seek(now);
  return boxOfVertices(...poses);
}

export function showAll({ stage, viewport }: Context): void {
  if (stage.puppets.length > 0) viewport.fit(boxOfVertices(...stage.puppets.map((puppet) => puppet.mesh().positions)));
  else viewport.zoomBy(1 / viewport.zoom.value);
}

/**
 * If a panel has come up over the creatures, slides them out from under it, with room for all that they do in this
 * part of the timeline. They shrink only if they must. A close-up in the `formerRoom`, in pixels, is
 * the user's own choice, and stays.
 */
export function keepInSight({ stage, viewport }: Context, from: number, seconds: number, formerRoom = Infinity): void {
  const { puppets } = stage;
  if (puppets.length === 0) return;
  const now = boxOfVertices(...puppets.map((puppet) => puppet.mesh().positions));
  const { top, bottom } = boxDuring(stage, puppets, from, seconds);
  const [above, below] = viewport.covered.value;
  const floor = viewport.size.value[1] - below;
  if (viewport.toScreen([0, bottom])[1] <= floor) return;
  if ((now.bottom - now.top) * viewport.zoom.value > CLOSE_UP * Math.max(LEAST_ROOM_PIXELS, formerRoom)) return;
  const room = Math.max(LEAST_ROOM_PIXELS, floor - above);
  const [x, y] = viewport.toScreen([(now.left + now.right) / 2, (top + bottom) / 2]);
  viewport.zoomBy(Math.min(1, room / ((bottom - top) * viewport.zoom.value)), [x, y]);
  viewport.panBy([0, floor - room / 2 - y]);
}

/** Brings the creatures into the strip between the screen's left edge and a panel. They shrink only if they must. */
export function keepLeftOf({ stage, viewport }: Context, edge: number): void {
  if (stage.puppets.length === 0) return;
  const { left, top, right, bottom } = boxOfVertices(...stage.puppets.map((puppet) => puppet.mesh().positions));
  const [above, below] = viewport.covered.value;
  const height = viewport.size.value[1] - above - below;
  const [x, y] = viewport.toScreen([(left + right) / 2, (top + bottom) / 2]);
  const fitting = Math.min(edge / (right - left), height / (bottom - top)) / (1 + GAP);
  viewport.zoomBy(Math.min(1, fitting / viewport.zoom.value), [x, y]);
  viewport.panBy([edge / 2 - x, above + height / 2 - y]);
}
