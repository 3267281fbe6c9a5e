// Transfer by turning angle, after AniMesh (Jin et al. 2015): the turns of a source chain, as a function of the
// place along it. The rules for sampling it, and for what happens near half a turn, are our own.
import type { ChainBinding, FlatReading } from '../../components/values/binding.ts';
import type { ChainMemory, Drive, SourcePose, Transfer } from '../../components/values/packed.ts';
import {
  angleToTurn,
  axisAngleToTurn,
  dotInto,
  smoothstepAt,
  splitLength,
  wrapAngleAt,
} from '../kinematics/in-place.ts';
import {
  copyFloats,
  multiplyInto,
  rotateInto,
  scaleFloats,
  subtractInto,
  turnBetweenInto,
} from '../kinematics/packed.ts';
import { DEGREE } from '../kinematics/scalar.ts';

// Offsets into the scratch array, after room for two quaternions. No fraction is passed to a call: see `in-place.ts`.
const [SHARE, WRAPPED, SPARE] = [8, 9, 10];
/** The angles of a step between which its share fades. */
const [BASE_FROM, BASE_TO, INNER_FROM, INNER_TO] = [90, 180, 225, 350].map((degrees) => degrees * DEGREE);

/** A step this near to a whole turn starts over as none. */
const WHOLE_TURN = -Math.cos(1 * DEGREE);

/** Reads one chain's turns from the source's pose in stage space. */
export function readChain(transfer: Transfer, index: number, pose: SourcePose, seconds: number): void {
  const chain = transfer.binding.chains[index];
  const memory = transfer.chains[index];
  const { turns, presence } = memory;
  for (let bone = 1; bone < chain.source.length; bone++) {
    // Parents come first, so the later of two neighbours names the bone between them.
    const joint = Math.max(chain.source[bone - 1], chain.source[bone]);
    presence[bone] = Math.min(presence[bone - 1], pose.presence[joint]);
    if (chain.reading.kind === 'flat') {
      readHeading(transfer, chain, chain.reading, memory, bone, seconds);
    } else {
      const { worldTurns } = transfer;
      turnBetweenInto(turns, 4 * bone, worldTurns, 4 * chain.reading.base, worldTurns, 4 * transfer.parents[joint]);
      rotateInto(turns, 4 * bone, memory.frame, 0, turns, 4 * bone);
    }
  }
  unwrapSteps(memory, transfer.scratch);
  shapeSteps(chain, memory, transfer.scratch);
}

function readHeading(
  transfer: Transfer,
  chain: ChainBinding,
  reading: FlatReading,
  memory: ChainMemory,
  bone: number,
  seconds: number,
): void {
  const { scratch, worldPositions } = transfer;
  subtractInto(scratch, 0, worldPositions, 3 * chain.source[bone], worldPositions, 3 * chain.source[bone - 1]);
  splitLength(scratch, 0);
  rotateInto(scratch, 0, transfer.facing, 0, scratch, 0);
  rotateInto(scratch, 0, memory.frame, 0, scratch, 0);
  const x = scratch[0] + memory.spill * scratch[2] * scratch[2];
  const y = scratch[1];
  // A bone that points at the viewer has no heading to speak of, so the less of it shows, the slower we follow.
  scratch[SPARE] = Math.sqrt(x * x + y * y);
  smoothstepAt(scratch, SPARE, 0.1, 0.7);
  const follow = transfer.started ? 1 - (1 - scratch[SPARE]) ** (30 * seconds) : 1;
  scratch[SPARE] = Math.atan2(y, x) - memory.headings[bone];
  wrapAngleAt(scratch, SPARE);
  memory.headings[bone] += follow * scratch[SPARE];
  memory.turns[4 * bone + 3] = memory.headings[bone] - reading.neutral[bone - 1];
  wrapAngleAt(memory.headings, bone);
  angleToTurn(memory.turns, 4 * bone, 2);
}

/** The base's step takes the shorter arc. Inner steps keep the arc they were on, so that nothing pops at 180°. */
function unwrapSteps({ turns, steps }: ChainMemory, scratch: Float32Array): void {
  for (let at = 4; at < turns.length; at += 4) {
    turnBetweenInto(scratch, 0, turns, at - 4, turns, at);
    dotInto(scratch, SPARE, scratch, 0, steps, at);
    if ((at === 4 ? scratch[3] : scratch[SPARE] + scratch[3] * steps[at + 3]) < 0) scaleFloats(scratch, 0, 4, -1);
    if (scratch[3] < WHOLE_TURN) scaleFloats(scratch, 0, 4, -1);
    copyFloats(steps, at, scratch, 0, 4);
  }
}

function shapeSteps(
  { mirror, reverse }: ChainBinding,
  { turns, steps, shapedSteps, baseStep, strength, bias }: ChainMemory,
  scratch: Float32Array,
): void {
  for (let at = 4; at < turns.length; at += 4) {
    // A weak chain lets a source that swings right round go by, where a curled one follows it stiffly.
    const from = reverse ? turns.length - at : at;
    scratch[SHARE] = strength;
    scratch[WRAPPED] = Math.min(1, Math.round(strength));
    shareOfStep(shapedSteps, at, steps, from, at === baseStep, scratch);
    if (mirror) scaleFloats(shapedSteps, at + 1, 2, -1);
    if (at === 4 && bias !== 0) {
      scratch[3] = bias;
      angleToTurn(scratch, 0, 2);
      multiplyInto(shapedSteps, at, scratch, 0, shapedSteps, at);
      if (shapedSteps[at + 3] < 0) scaleFloats(shapedSteps, at, 4, -1);
    }
    multiplyInto(turns, at, turns, at - 4, shapedSteps, at);
  }
}

/**
 * A `SHARE` of the step at `at`. A share of a whole turn is not a whole turn, so before a step wraps round its share
 * must fade to `WRAPPED`, 1 or 0: for the base between a quarter turn and a half, for inner joints toward a whole one.
 */
function shareOfStep(
  out: Float32Array,
  o: number,
  steps: Float32Array,
  at: number,
  isBase: boolean,
  scratch: Float32Array,
): void {
  copyFloats(out, o, steps, at, 4);
  const share = scratch[SHARE];
  if (share === 1) return;
  splitLength(out, o);
  const angle = 2 * Math.atan2(out[o + 3], steps[at + 3]);
  scratch[SPARE] = angle;
  if (isBase) smoothstepAt(scratch, SPARE, BASE_FROM, BASE_TO);
  else smoothstepAt(scratch, SPARE, INNER_FROM, INNER_TO);
  out[o + 3] = angle * (share + (scratch[WRAPPED] - share) * scratch[SPARE]);
  axisAngleToTurn(out, o);
}

/** Writes the cumulative turn at one end of a drive into the scratch array: at 0 for its start, and at 4 for its end. */
export function sampleTurn({ chains, scratch }: Transfer, drive: Drive, o: 0 | 4): void {
  const { turns, shapedSteps, baseStep } = chains[o === 0 ? drive.fromChain : drive.chain];
  const sample = o === 0 ? drive.from : drive.to;
  const before = sample | 0;
  if (sample === before) {
    copyFloats(scratch, o, turns, 4 * before, 4);
    return;
  }
  const isBase = 4 * before + 4 === baseStep;
  scratch[SHARE] = sample - before;
  scratch[WRAPPED] = isBase ? 1 : Math.round(sample - before);
  shareOfStep(scratch, o, shapedSteps, 4 * before + 4, isBase, scratch);
  multiplyInto(scratch, o, turns, 4 * before, scratch, o);
}
