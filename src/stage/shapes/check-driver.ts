import type { Clip } from '../../../components/values/clip.ts';
import type { MorphDriver, PoseMeasure } from '../../../components/values/driver.ts';
import { MEASURE_FLOATS, MEASURE_PRESENCE, MEASURE_VALUE, readMeasure } from '../../../systems/kinematics/measure.ts';
import { readFrame, restSourcePose } from '../../../systems/kinematics/source-pose.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';

/** For a clip, `from` and `to` default to the least and the most that it measures. */
export interface MorphDriverOptions extends Partial<MorphDriver> {
  readonly measure: PoseMeasure;
}

/** A measure that changes by less than this is only trembling. */
const LEAST_RANGE = 0.01;

function checkedMeasure(measure: PoseMeasure): PoseMeasure {
  if (measure?.kind === 'bend') {
    if (typeof measure.joint !== 'string') throw badArgument('driver.measure.joint', 'must be the name of a joint');
    return { kind: 'bend', joint: measure.joint };
  }
  if (measure?.kind !== 'distance') throw badArgument('driver.measure.kind', 'must be distance or bend');
  checkList('driver.measure.joints', measure.joints, 2);
  const [a, b] = measure.joints;
  if (typeof a !== 'string' || typeof b !== 'string' || a === b)
    throw badArgument('driver.measure.joints', 'must be the names of two joints');
  return { kind: 'distance', joints: [a, b] };
}

/** The least and the most, over the frames in which the joints were seen. Undefined if the clip has no such joints. */
export function rangeIn(clip: Clip, measure: PoseMeasure): [number, number] | undefined {
  const [pose, out] = [restSourcePose(clip.skeleton), new Float32Array(MEASURE_FLOATS)];
  let [least, most] = [Infinity, -Infinity];
  for (let frame = 0; frame < clip.frameCount; frame++) {
    readFrame(clip, frame, pose);
    if (!readMeasure(out, measure, clip.skeleton, pose)) return undefined;
    if (out[MEASURE_PRESENCE] < 0.5) continue;
    [least, most] = [Math.min(least, out[MEASURE_VALUE]), Math.max(most, out[MEASURE_VALUE])];
  }
  return least <= most ? [least, most] : [0, 0];
}

export const changes = (range: readonly number[] | undefined): boolean =>
  range !== undefined && range[1] - range[0] >= LEAST_RANGE;

/** Without a clip it is for live sources, whose joints are not known yet. */
export function checkedDriver(request: MorphDriverOptions, clip: Clip | undefined): MorphDriver {
  if (typeof request !== 'object') throw badArgument('driver', 'must be { measure, from, to }, or null');
  const measure = checkedMeasure(request.measure);
  const range = clip && rangeIn(clip, measure);
  if (clip && !range)
    throw badArgument('driver.measure', `names joints that ${JSON.stringify(clip.name)} can't measure`);
  if (clip && (request.from === undefined || request.to === undefined) && !changes(range))
    throw new AniMeshError('impossible', `That does not change in ${clip.name}, so there is nothing to follow`, {
      argument: 'driver.measure',
    });
  const { from = range?.[0] as number, to = range?.[1] as number } = request;
  checkNumber('driver.from', from, 0, Math.PI);
  checkNumber('driver.to', to, 0, Math.PI);
  if (from === to) throw badArgument('driver.to', 'must differ from driver.from');
  return { measure, from, to };
}
