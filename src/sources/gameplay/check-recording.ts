// A recording may come back from a game's storage, where JSON has ruined it or a later AniMesh has written it.
import { badArgument } from '../../errors.ts';
import { FOOTING } from './ground.ts';
import {
  CAMERA,
  type RecordedBody,
  type RecordedSubject,
  type Recording,
  ROOT,
  type Samples,
  VERSION,
} from './recording.ts';

const isList = <Item>(list: readonly Item[], isItem: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => Boolean(item) && isItem(item));

const holds = (values: Float32Array | Float64Array | undefined, count: number): boolean =>
  ArrayBuffer.isView(values) && count > 0 && values.length === count;

const areSamples = <Name extends string>(samples: Samples<Name> | undefined, names: readonly Name[]): boolean =>
  samples === undefined || ['time' as const, ...names].every((name) => holds(samples?.[name], samples?.time?.length));

function isBody({ model, offsets, clip, start, from, to, order, look, paints, footing }: RecordedBody): boolean {
  const [joints, frames] = [model?.skeleton?.length, clip?.frameCount];
  return (
    holds(model?.inverseBinds, 16 * joints) &&
    isList(model.parts, ({ positions }) => ArrayBuffer.isView(positions)) &&
    typeof offsets?.get === 'function' &&
    holds(look, 5 * frames) &&
    holds(footing, FOOTING * frames) &&
    Array.isArray(paints) &&
    Number.isFinite(start + from + to + order + clip.fps) &&
    clip.skeleton?.length === joints &&
    clip.channels?.length === joints &&
    isList(
      clip.channels,
      ({ rotation, translation, scale }) =>
        holds(rotation, 4 * frames) && [translation, scale].every((values) => !values || holds(values, 3 * frames)),
    )
  );
}

const isSubject = ({ bodies, root }: RecordedSubject): boolean => isList(bodies, isBody) && areSamples(root, ROOT);

export function checkRecording(recording: Recording): void {
  const { version, seconds, subjects, events, camera } = recording ?? {};
  if (version > VERSION) throw badArgument('recording', `has version ${version}, which needs a newer AniMesh`);
  if (version !== VERSION || !(Number.isFinite(seconds) && seconds >= 0))
    throw badArgument('recording', 'must be what a recorder gives');
  if (
    !(isList(subjects, isSubject) && isList(events, ({ time }) => Number.isFinite(time)) && areSamples(camera, CAMERA))
  )
    throw badArgument(
      'recording',
      "is damaged. JSON can't hold one: keep it in IndexedDB, or copy it with structuredClone",
    );
}
