import type { Model } from '../../components/values/model.ts';
import type { StarterName } from '../../src/motion/starters/starter-for.ts';
import { creatureOf, type Drawing } from './creature.ts';
import { bear, chick, dinosaur, dog, monster, octopus, rabbit, robot, snake } from './drawings.ts';

export interface CastMember {
  /** Made at the first call, and the same one from then on. */
  model(): Model;
  readonly motion: StarterName;
}

function member(drawing: () => Drawing, motion: StarterName): CastMember {
  let made: Model | undefined;
  const model = () => {
    made ??= creatureOf(drawing());
    return made;
  };
  return { model, motion };
}

/** Those who fill the parade until visitors do. The first five have two arms and two legs, as a visitor has. */
export const cast: readonly CastMember[] = [
  member(bear, 'wave'),
  member(monster, 'dance'),
  member(rabbit, 'jump'),
  member(robot, 'dance'),
  member(chick, 'flap'),
  member(octopus, 'dance'),
  member(dinosaur, 'walk'),
  member(dog, 'walk'),
  member(snake, 'slither'),
];

export const houseCreatures: readonly (() => Model)[] = cast.map(({ model }) => model);
