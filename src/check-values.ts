// Checks of the options, times, clips and models that callers pass in. They run before anything changes, so a refused call leaves no trace.
import type { Clip } from '../components/values/clip.ts';
import type { Model } from '../components/values/model.ts';
import { checkNumber } from './checks.ts';
import { badArgument } from './errors.ts';

/** Room for a calendar's clock. Far beyond it, time in ticks or in frames would overflow. */
const MOST_SECONDS = 1e12;
const FLOATS_PER_FRAME = [
  ['rotation', 4],
  ['translation', 3],
  ['presence', 1],
] as const;

export const checkSeconds = (argument: string, seconds: number): void =>
  checkNumber(argument, seconds, -MOST_SECONDS, MOST_SECONDS);

export function checkOptions(options: object): void {
  if (typeof options !== 'object' || !options) throw badArgument('options', 'must be an object');
}

export function checkFlag(argument: string, flag: boolean): void {
  if (typeof flag !== 'boolean') throw badArgument(argument, 'must be true or false');
}

export function checkModel(model: Model): void {
  const joints = model?.skeleton?.length;
  if (!(joints > 1 && model.inverseBinds?.length === 16 * joints && Array.isArray(model.parts)))
    throw badArgument('model', 'must be a model');
}

export function checkClip(clip: Clip, argument = 'clip'): void {
  if (!(clip?.skeleton?.length > 1 && Array.isArray(clip.channels) && clip.channels.length === clip.skeleton.length))
    throw badArgument(argument, 'must be a clip');
  checkNumber(`${argument}.fps`, clip.fps, Number.MIN_VALUE, Number.MAX_SAFE_INTEGER);
  if (!Number.isInteger(clip.frameCount) || clip.frameCount < 1)
    throw badArgument(`${argument}.frameCount`, 'must be a whole number, at least 1');
  for (const [joint, channels] of clip.channels.entries()) {
    for (const [name, width] of FLOATS_PER_FRAME) {
      const values: Float32Array | undefined = channels?.[name];
      if (values && (values.length !== width * clip.frameCount || !values.every(Number.isFinite)))
        throw badArgument(`${argument}.channels[${joint}].${name}`, `must have ${width} finite numbers for each frame`);
    }
  }
}
