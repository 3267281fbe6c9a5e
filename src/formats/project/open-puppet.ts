import { boxOfModel, diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { worksOnBody } from '../../stage/effects/kinds.ts';
import { type SavedPuppet, savedPuppet } from '../../stage/saved-puppet.ts';
import { createRetargetCache } from '../../stage/spawn-tracks.ts';
import { badFile } from '../asset.ts';
import { checkBytes, readProject } from './read-project.ts';

/**
 * The largest creature of an `.animesh` file, for a player. The file is checked as by `openStage`, but no stage is
 * made, so a game that only plays creatures needs no modeling code.
 */
export async function openPuppet(bytes: Uint8Array, fileName = 'The project'): Promise<SavedPuppet> {
  checkBytes(bytes);
  const { puppets, scene } = readProject(bytes, fileName);
  const creatures = puppets.filter(({ model, attachment }) => !model.prop && !attachment);
  const main = leastBy(creatures, ({ model }) => -diagonalOfBox(boxOfModel(model)));
  if (!main) throw badFile(fileName, 'it has no creature in it');
  const cache = puppets.some(({ tracks }) => tracks.some(worksOnBody))
    ? (await import('../../stage/effects/solving-cache.ts')).createSolvingCache()
    : createRetargetCache();
  return savedPuppet([main.id, main], new Map(puppets.map((state) => [state.id, state])), scene.cues, cache);
}
