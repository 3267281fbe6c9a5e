// Fitting a source limb to a drawn one: the view, the neutral pose, and how much of the motion there is room for.

import type { Quat } from '../../components/values/space.ts';
import type { Bone } from '../kinematics/bones.ts';
import { segmentLengths } from '../kinematics/polyline.ts';
import { NO_TURN, rotate } from '../kinematics/quaternion.ts';
import { clamp, DEGREE, mean, quantile, sum, wrapAngle } from '../kinematics/scalar.ts';
import type { ChainSource } from './bind-chain.ts';
import type { Figure, SourceLimb } from './figure.ts';
import type { Side } from './limbs.ts';
import { type Limb, swingRoom } from './limbs.ts';
import { directionIn, type Motion } from './motion.ts';
import { mainView, outwardView, sideView } from './planes.ts';
import { curlFor, LEAST_STRENGTH } from './tuning.ts';

export interface Scene {
  readonly motion: Motion;
  readonly figure: Figure;
  readonly bones: readonly Bone[];
  readonly limbs: readonly Limb[];
  /** The way that the puppet walks, if the figure strides. */
  readonly walking: Side | undefined;
}

const DOWN = Math.PI / 2;
/** An arm that points at the viewer shows as this far out to its side. A live source's depth is too rough for that. */
const SPILL = 0.7;
/** A hanging arm stays this far out, so that a thin one doesn't vanish against a thin body. */
const ARM_CLEARANCE = 15 * DEGREE;
/** How far an arm leaves the way it was drawn for the way that the source holds it. */
const ARM_FOLLOWS = 0.85;
/** How far two legs in a walk come in under the body. They must pass each other, however far apart they were drawn. */
const LEG_FOLLOWS = 0.55;
/** Drawn hips are wide and drawn legs short, so a person's stride would look like a shuffle. */
const STRIDE = 1.3;
/** How far a limb may swing that is no arm. */
const MODEST_SWING = { leg: 100 * DEGREE, other: 60 * DEGREE };

/** Only an arm may fold further than this. A tail or a leg would double back on itself. */
const HAIRPIN = 105 * DEGREE;

/** Headings of the line between two source joints, as their usual value and the ends of their range. */
function headingsOf({ poses }: Figure, from: number, to: number, frame: Quat, spill: number) {
  const flat = poses
    .map((pose) => rotate(frame, directionIn(pose, from, to)))
    .map(([x, y, z]) => [x + spill * z * z, y]);
  // Measured from the side where a limb can be, so that a range from down to up is not taken the wrong way round.
  const centre = Math.atan2(sum(flat.map(([, y]) => y)), sum(flat.map(([x]) => x)));
  const angles = flat.map(([x, y]) => centre + wrapAngle(Math.atan2(y, x) - centre));
  return { usual: quantile(angles, 0.5), low: quantile(angles, 0.03), high: quantile(angles, 0.97) };
}

/** A source limb as it is seen through `frame`, with its usual pose as neutral. */
export function readingOf({ figure, motion }: Scene, { corners }: SourceLimb, frame: Quat): ChainSource {
  const neutral = corners.slice(1).map((joint, i) => headingsOf(figure, corners[i], joint, frame, 0).usual);
  return {
    source: corners.map((corner) => motion.bones[corner].joint),
    sourceLengths: segmentLengths(corners.map((corner) => figure.poses[0][corner])),
    reading: { kind: 'flat', neutral, spill: 0 },
    frame,
    curl: 0,
    strength: 1,
    bias: 0,
  };
}

export const asOneBone = (source: SourceLimb): SourceLimb => ({
  ...source,
  corners: [source.corners[0], source.corners[source.corners.length - 1]],
});

export const trunkView = ({ walking }: Scene): Quat => (walking ? sideView(walking) : NO_TURN);

export function fitLimb(scene: Scene, source: SourceLimb, limb: Limb): ChainSource {
  // Read as one bone, a source curls a body evenly, where its elbow would leave a kink.
  const read = limb.whole ? asOneBone(source) : source;
  return withinGive(scene, read, limb, fitByRole(scene, read, limb));
}

/** Weakened until the limb's skin can take it, and with the curl that suits the limb. */
export function withinGive(scene: Scene, source: SourceLimb, limb: Limb, fitted: ChainSource): ChainSource {
  const share = Math.min(
    1,
    Math.min(limb.give, limb.role === 'arm' ? Infinity : HAIRPIN) / (widestTurn(scene.figure, source, fitted) || 1),
  );
  const curl = curlFor(scene.bones, limb, source.corners.length - 1);
  return { ...fitted, strength: share * fitted.strength, bias: share * fitted.bias, curl };
}

function widestTurn(figure: Figure, { corners }: SourceLimb, { reading, frame, strength, bias }: ChainSource): number {
  if (reading.kind !== 'flat') return 0;
  const turns = reading.neutral.flatMap((neutral, i) => {
    const { usual, low, high } = headingsOf(figure, corners[i], corners[i + 1], frame, reading.spill);
    return [low, high].map((heading) => bias + strength * (wrapAngle(usual - neutral) + heading - usual));
  });
  return Math.max(...turns.map(Math.abs));
}

/** Legs stand close together, so theirs goes by their order. */
function sideOf({ limbs }: Scene, limb: Limb): Side {
  const legs = limbs.filter(({ role }) => role === 'leg');
  return limb.role === 'leg' && legs.length > 1 ? (legs.indexOf(limb) < legs.length / 2 ? -1 : 1) : limb.side;
}

function fitByRole(scene: Scene, source: SourceLimb, limb: Limb): ChainSource {
  if (!scene.figure.upright) return readingOf(scene, source, mainView(scene.figure, source));
  if (source.role === 'arm') return fitArm(scene, source, limb);
  if (source.role !== 'leg') return { ...readingOf(scene, source, trunkView(scene)), strength: 0.8 };

  const legs = scene.limbs.filter(({ role }) => role === 'leg');
  const half = sideOf(scene, limb);
  const chain = readingOf(
    scene,
    source,
    scene.walking ? sideView(scene.walking) : outwardView(scene.figure, source, half),
  );
  if (limb.role !== 'leg') return { ...chain, strength: 0.7 };
  // A leg as it was drawn stands for a leg that is straight down.
  const reading = { kind: 'flat', neutral: chain.sourceLengths.map(() => DOWN), spill: 0 } as const;
  if (legs.length > 2) return { ...chain, reading, strength: 0.8 };
  if (!scene.walking) return { ...chain, reading };
  const hips = legs.map(({ path }) => scene.bones[path[0]].position[0]);
  const underBody = Math.atan2(limb.length, mean(hips) - hips[legs.indexOf(limb)]);
  return { ...chain, reading, strength: STRIDE, bias: LEG_FOLLOWS * wrapAngle(underBody - limb.heading) };
}

/** A raised hand is a raised limb: the arm's range is laid into the room that the limb has, as near as it can be to the arm's own. */
function fitArm(scene: Scene, source: SourceLimb, limb: Limb): ChainSource {
  const side = sideOf(scene, limb);
  const frame = outwardView(scene.figure, source, side);
  const spill = scene.motion.seen ? 0 : SPILL * side;
  const { low, high } = headingsOf(
    scene.figure,
    source.corners[0],
    source.corners[source.corners.length - 1],
    frame,
    spill,
  );
  // From here on an angle is an elevation: 0 is down, and π is up by way of the limb's own side.
  const elevation = (heading: number) => DOWN + wrapAngle(side * (DOWN - heading) - DOWN);
  const middle = (low + high) / 2;
  const drawn = elevation(limb.heading);
  const room = swingRoom(scene.bones, limb).map((angle) => -side * angle);
  let [down, up] = [
    Math.max(Math.min(...room), (limb.role === 'arm' ? ARM_CLEARANCE : 0) - drawn),
    Math.min(Math.max(...room), Math.PI + 10 * DEGREE - drawn),
  ];
  if (limb.role !== 'arm') {
    const most = limb.role === 'leg' ? MODEST_SWING.leg : MODEST_SWING.other;
    up = clamp(up, 0, most);
    down = clamp(down, up - most - 10 * DEGREE, 0);
  }
  // Someone who stands at ease sees the creature as it was drawn, even an end that points up.
  if (limb.whole) [down, up] = [0, MODEST_SWING.other];
  const strength = clamp((up - down) / (high - low || 1), LEAST_STRENGTH, 1);
  const half = (strength * (high - low)) / 2;
  const wanted = limb.role === 'arm' ? ARM_FOLLOWS * (elevation(middle) - drawn) : strength * elevation(middle);
  const lift = up - down >= 2 * half ? clamp(wanted, down + half, up - half) : (up + down) / 2;
  const chain = readingOf(scene, source, frame);
  return {
    ...chain,
    reading: { kind: 'flat', neutral: chain.sourceLengths.map(() => middle), spill },
    strength,
    bias: -side * lift,
  };
}
