import type { Model } from '../../../components/values/model.ts';
import { EMPTY_SCENE } from '../../../components/values/scene.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { type Contents, contentsOf, replaceContents } from '../../stage/contents.ts';
import { editingOf, isPuppet, type Puppet, stateOf } from '../../stage/puppet.ts';
import { createStage } from '../../stage/stage.ts';
import { playIdle } from '../idles.ts';

const FILE = 'The file';

export const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;

/** A model gets an idle, as if it had just been drawn, and so does a puppet with no tracks. */
export function contentsOfCreature(creature: Model | Puppet): Contents {
  if (!isPuppet(creature) && !creature?.skeleton)
    throw badArgument('open', 'must be a model, a puppet, or the bytes of an .animesh file as a Uint8Array');
  const scratch = createStage();
  if (isPuppet(creature)) {
    const puppets = [{ ...stateOf(creature), attachment: undefined, id: creature.id }];
    replaceContents(scratch, { time: editingOf(creature).core.world.clock.seconds, scene: EMPTY_SCENE, puppets });
  } else scratch.add(creature);
  const [puppet] = scratch.puppets;
  if (puppet.tracks.length === 0) playIdle(scratch, puppet);
  return contentsOf(scratch);
}

export async function contentsOfFile(bytes: Uint8Array, mostBytes: number): Promise<Contents> {
  checkLimit(FILE, bytes.length, mostBytes, 'bytes');
  const { readCreature } = await import('./read-creature.ts');
  return readCreature(bytes, FILE, mostBytes);
}

/** Tries a file out on a stage of its own, so that the editor's is never left half filled. */
export function checkItFits(contents: Contents): void {
  try {
    replaceContents(createStage(), contents);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new AniMeshError('too-large', `${FILE}: its motions don't fit in memory`, { cause });
  }
}
