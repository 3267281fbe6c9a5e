import { AniMeshError } from '../../errors.ts';
import { type PackedArrays, writeProject } from '../../formats/project/write-project.ts';
import type { Contents } from '../../stage/contents.ts';
import type { EditorLimits } from './api.ts';

export type Limit = keyof EditorLimits;

/** A file holds the stage's time, whose digits come and go between an edit and its save. */
const SPARE_BYTES = 32;

const total = <T>(items: readonly T[], count: (item: T) => number) => items.reduce((sum, item) => sum + count(item), 0);
const partsOf = ({ puppets }: Contents) => puppets.flatMap(({ model }) => model.parts);

/** The cheap ones come first. */
const MEASURES: Record<Limit, (contents: Contents, packed: PackedArrays) => number> = {
  puppets: ({ puppets }) => puppets.length,
  joints: ({ puppets }) => total(puppets, ({ model }) => model.skeleton.length),
  vertices: (contents) => total(partsOf(contents), ({ positions }) => positions.length / 3),
  strokes: (contents) => total(partsOf(contents), ({ paint }) => paint.ink.length),
  bytes: (contents, packed) => writeProject(contents, packed).length + SPARE_BYTES,
};
const LIMITS = Object.keys(MEASURES) as Limit[];

export function createLimits(limits: EditorLimits) {
  const packed: PackedArrays = new WeakMap();
  const isPast = (limit: Limit, contents: Contents, before?: Contents) => {
    if (limits[limit] === Infinity) return false;
    const count = MEASURES[limit](contents, packed);
    return count > limits[limit] && !(before && count <= MEASURES[limit](before, packed));
  };
  return {
    /** A stage that the host has filled past a limit may still be edited, as long as it does not grow. */
    passed: (before: Contents, after: Contents) => LIMITS.find((limit) => isPast(limit, after, before)),
    /** A file's own length has been checked by then. */
    check(contents: Contents, isFile: boolean): void {
      const name = isFile ? 'The file' : 'The creature';
      const limit = LIMITS.find((each) => !(isFile && each === 'bytes') && isPast(each, contents));
      if (limit)
        throw new AniMeshError(
          'too-large',
          `${name}: has more than the limit of ${limits[limit].toLocaleString('en')} ${limit}`,
        );
    },
    save: (contents: Contents) => writeProject(contents, packed),
  };
}
