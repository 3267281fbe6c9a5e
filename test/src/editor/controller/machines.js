import { clipTree } from '../../../../src/editor/controller/trees.ts';

const plays = (name, clip = name) => ({ name, motion: clipTree(clip) });

/** It uses a parameter in every way that there is. */
export const hero = () => ({
  parameters: { speed: 0, lean: 0, grounded: true, jump: 'trigger', hit: 'trigger' },
  layers: [
    {
      name: 'body',
      states: [
        {
          name: 'ground',
          states: [
            {
              name: 'move',
              travelsAt: 'speed',
              motion: {
                kind: 'blend1d',
                parameter: 'speed',
                children: ['idle', 'walk', 'run'].map((clip, at) => ({ at, tree: clipTree(clip) })),
              },
            },
            plays('land', 'jump'),
          ],
        },
        { name: 'air', airborne: true, states: [plays('rise', 'jump'), plays('fall', 'flap')] },
        { ...plays('hurt', 'dance'), speed: 'speed' },
      ],
      transitions: [
        { to: 'hurt', when: [{ parameter: 'hit' }] },
        { from: 'ground', to: 'rise', when: [{ parameter: 'jump' }] },
        { from: 'ground', to: 'fall', when: [{ parameter: 'grounded', is: false }] },
        { from: 'rise', to: 'fall', after: 1 },
        { from: 'fall', to: 'land', when: [{ parameter: 'grounded' }] },
        { from: 'land', to: 'move', after: 1 },
        { from: 'land', to: 'move', when: [{ parameter: 'speed', above: 2.5 }, { parameter: 'grounded' }] },
        { from: 'hurt', to: 'ground', after: 1 },
      ],
    },
    {
      name: 'arms',
      parts: ['arm'],
      weight: 'lean',
      states: [
        {
          name: 'greet',
          motion: {
            kind: 'additive',
            weight: 'speed',
            added: clipTree('wave'),
            base: {
              kind: 'blend2d',
              parameters: ['lean', 'speed'],
              children: [
                { at: [-2, 0], tree: clipTree('dance') },
                { at: [0, 0], tree: clipTree('idle') },
                { at: [0, 1], tree: clipTree('walk') },
              ],
            },
          },
        },
      ],
    },
  ],
});
