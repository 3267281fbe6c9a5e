// A routine on the parade's stage. Its puppets dance where their maker left them, and each tick's pose is then carried
// to the act's place. So springs and steps feel only the maker's motion, and nothing is edited.
import type { World } from '../../../../components/world.ts';
import { copyFloats } from '../../../../systems/kinematics/packed.ts';
import { AFFINE, multiplyAffine } from '../../../../systems/skinning/affine.ts';
import type { Core } from '../../../stage/core.ts';
import { letIn } from '../../../stage/passers.ts';
import type { Lane } from '../layout.ts';
import type { Antics, Gag } from './gags.ts';
import { leash, type Member, measure, memberOf } from './member.ts';
import type { Routine } from './rehearse.ts';
import { wave } from './wave.ts';

export interface Stance {
  /** Of the middle of its feet. */
  x: number;
  y: number;
  scale: number;
  /** From 0, as its maker left it, to 1, where its puppets stand together. */
  huddled: number;
}

export interface Act {
  readonly routine: Routine;
  readonly members: readonly Member[];
  /** -1 if it is flipped. Only a walker ever is, since a drawing may have writing in it. */
  readonly facing: number;
  readonly stance: Stance;
  readonly antics: Antics;
  /** The stage's time when it began to spring up in its place. */
  since: number;
  gag: Gag | undefined;
  gagSince: number;
  /** It has just been made, and wears a star until it leaves the screen. */
  isNew: boolean;
}

export const MOTION_EVENTS = { steps: true, whooshes: true };
/** The share of a lane's width that an act may fill. The rest keeps neighbours apart. */
const FILL = 0.92;
/** Half the outline's width at most, as a share of the lane's height: a magnified scribble must not turn to a blot. */
const BOLDEST = 0.009;

export const scaleIn = ({ width, height }: Lane, { box }: Routine): number =>
  Math.min((FILL * width) / (box.right - box.left), height / (box.bottom - box.top));

export function createAct(core: Core, routine: Routine, lane: Lane): Act {
  const scale = scaleIn(lane, routine);
  const { gait } = routine;
  const puppets = routine.puppets.map(({ controller: _, ...state }) => ({
    ...state,
    // A view adds the contour after skinning, so it would keep its full width.
    model: {
      ...state.model,
      parts: state.model.parts.map((part) => ({
        ...part,
        paint: { ...part.paint, contour: Math.min(scale * part.paint.contour, BOLDEST * lane.height) },
      })),
    },
    tracks: state.tracks.map((track) => (gait ? { ...track, speed: Math.abs(lane.speed / (scale * gait)) } : track)),
    motionEvents: MOTION_EVENTS,
  }));
  return {
    routine,
    members: letIn(core, { time: routine.time, puppets }).map((id) => memberOf(core, id)),
    facing: gait ? Math.sign(gait * lane.speed) : 1,
    stance: { x: 0, y: 0, scale, huddled: 1 },
    antics: { lift: 0, wide: 1, tall: 1, turn: 0, waving: 0 },
    since: core.world.clock.seconds,
    gag: undefined,
    gagSince: 0,
    isNew: false,
  };
}

/** For the `posed` slot. */
export function direct(world: World, act: Act): void {
  const { antics, gag, members } = act;
  antics.lift = antics.turn = antics.waving = 0;
  antics.wide = antics.tall = 1;
  const share = gag ? (world.clock.seconds - act.gagSince) / gag.seconds : 0;
  if (share >= 1) act.gag = undefined;
  else if (share > 0) gag?.play(antics, share);
  for (let i = 0; i < members.length; i++) {
    const { entity, arm } = members[i];
    leash(world, members[i]);
    if (arm && antics.waving > 0) wave(world, entity, arm, antics.waving);
  }
}

/** For the `end` slot. `height` is the lane's, and `matrix` is room for two affine matrices. */
export function carry(world: World, act: Act, height: number, matrix: Float32Array): void {
  const { Rig, Pose, Skin } = world.components;
  const { members, stance, antics, routine } = act;
  const { box, shifts } = routine;
  // Feet may leave the floor, but never sink into it.
  let floor = box.bottom;
  for (let i = 0; i < members.length; i++) {
    measure(world, members[i]);
    floor = Math.max(floor, members[i].extent.bottom);
  }
  const half = (box.bottom - box.top) / 2;
  const wide = stance.scale * antics.wide * act.facing;
  const tall = stance.scale * antics.tall;
  const [cos, sin] = [Math.cos(antics.turn), Math.sin(antics.turn)];
  matrix.fill(0);
  matrix[0] = cos * wide;
  matrix[1] = -sin * tall;
  matrix[4] = sin * wide;
  matrix[5] = cos * tall;
  matrix[10] = stance.scale;
  const y = floor - half;
  for (let i = 0; i < members.length; i++) {
    const x = (box.left + box.right) / 2 - stance.huddled * shifts[i];
    matrix[3] = stance.x - matrix[0] * x - matrix[1] * y;
    matrix[7] = stance.y - antics.lift * height - half * tall - matrix[4] * x - matrix[5] * y;
    for (const joint of Rig.joints[members[i].entity]) {
      transform(Pose.world, AFFINE * joint, matrix);
      transform(Skin.palette, AFFINE * joint, matrix);
    }
  }
}

function transform(column: Float32Array, at: number, matrix: Float32Array): void {
  multiplyAffine(matrix, AFFINE, matrix, 0, column, at);
  copyFloats(column, at, matrix, AFFINE, AFFINE);
}
