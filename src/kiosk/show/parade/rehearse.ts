// An act is first played where nobody sees it. That finds its size, and keeps a broken one off the parade's stage.
import type { Box } from '../../../../components/values/space.ts';
import { quantile } from '../../../../systems/kinematics/scalar.ts';
import { tick } from '../../../../systems/schedule.ts';
import { AniMeshError } from '../../../errors.ts';
import { carriersAbove } from '../../../stage/attach/link-riders.ts';
import type { Contents } from '../../../stage/contents.ts';
import { createCore } from '../../../stage/core.ts';
import { letIn } from '../../../stage/passers.ts';
import type { RetargetCache } from '../../../stage/spawn-tracks.ts';
import { secondsOf } from '../../../stage/track-time.ts';
import { leash, measure, memberOf } from './member.ts';

/** The puppets of one file, ready to go on. */
export interface Routine extends Pick<Contents, 'time' | 'puppets'> {
  /** Its id in the gallery, or the index of a house creature. */
  readonly key: string | number;
  /** For each puppet, how far to the right it moves, so that friends who stood far apart share a float. */
  readonly shifts: readonly number[];
  /** What it sweeps after that. Its bottom is where the feet mostly are. */
  readonly box: Box;
  /** If it goes on foot: how fast its walk would carry it, negative to the left. */
  readonly gait?: number;
}

const SAMPLES = 24;
/** So many poses are tried between two frames. */
const AT_A_TIME = 4;
/** A rare leap or lunge may leave the box, or the creature would be tiny for its sake. */
const USUAL = 0.9;
/** Friends stand this share of the narrower one's width apart. It is negative, since their arms are seldom out at once. */
const GAP = -0.12;

/** It yields where a frame may be drawn. The retargeted frames stay in the cache, for the stage that shares it. */
export function* rehearse(
  key: Routine['key'],
  { time, puppets }: Pick<Contents, 'time' | 'puppets'>,
  cache: RetargetCache,
): Generator<void, Routine> {
  const core = createCore(cache, { controlled: false });
  const { world } = core;
  const members = letIn(core, { time, puppets }).map((id) => memberOf(core, id));
  world.hostSystems.posed = members.map((member) => () => leash(world, member));
  const seconds = Math.max(1, ...puppets.flatMap(({ tracks }) => tracks.map(secondsOf)));
  const poses: Box[][] = [];
  for (let i = 0; i < SAMPLES; i++) {
    if (i % AT_A_TIME === 0) yield;
    world.clock.seconds = (seconds * i) / SAMPLES;
    tick(world);
    for (const member of members) measure(world, member);
    poses.push(members.map(({ extent }) => ({ ...extent })));
  }

  const swept = (among: readonly number[], shifts: readonly number[] = []): Box => {
    const reach = (of: (box: Box, shift: number) => number, share = USUAL) =>
      quantile(
        poses.map((boxes) => Math.max(...among.map((i) => of(boxes[i], shifts[i] ?? 0)))),
        share,
      );
    return {
      left: -reach(({ left }, shift) => -left - shift),
      top: -reach(({ top }) => -top),
      right: reach(({ right }, shift) => right + shift),
      bottom: reach(({ bottom }) => bottom, 0.6),
    };
  };
  const shifts = huddle(puppets, swept);
  const box = swept([...puppets.keys()], shifts);
  const area = (box.right - box.left) * (box.bottom - box.top);
  if (puppets.length === 0 || !Number.isFinite(area) || area <= 0)
    throw new AniMeshError('bad-file', 'It has no creature to show');
  return { key, time, puppets, shifts, box };
}

/** Closes the gaps between those that stand by themselves. Riders go with their carriers. */
function huddle(puppets: Contents['puppets'], swept: (among: readonly number[]) => Box): number[] {
  const groups = new Map<number, number[]>();
  for (const [i, { id }] of puppets.entries()) {
    const leader = carriersAbove(id, (at) => puppets.find((other) => other.id === at)).at(-1) ?? id;
    groups.set(leader, [...(groups.get(leader) ?? []), i]);
  }
  const row = [...groups.values()].map((among) => ({ among, ...swept(among) })).sort((a, b) => a.left - b.left);
  const shifts = puppets.map(() => 0);
  let [edge, width, shift] = [Infinity, 0, 0];
  for (const [place, { among, left, right }] of row.entries()) {
    shift = Math.min(shift, edge + GAP * Math.min(width, right - left) - left);
    for (const i of among) shifts[i] = shift;
    [edge, width] = [Math.max(place > 0 ? edge : -Infinity, right + shift), right - left];
  }
  return shifts;
}

export function atOnce<T>(work: Generator<void, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
