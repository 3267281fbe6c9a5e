import type {
  ClipTree,
  Controller,
  ControllerLayer,
  TransitionCondition,
} from '../../../components/values/controller.ts';

/** In heights a second. Between the first two it only walks: a blend of gaits is the one place where feet slide. */
const SPEEDS = { walk: 0.3, brisk: 0.8, run: 1.1 };
/** Slower than this, it stands. */
const STILL = 0.1;

const clip = (name: string, more: Partial<ClipTree> = {}): ClipTree => ({ kind: 'clip', clip: name, ...more });
const is = (parameter: string): TransitionCondition => ({ parameter });
const isNot = (parameter: string): TransitionCondition => ({ parameter, is: false });
const moving = (): TransitionCondition => ({ parameter: 'speed', above: STILL });
const standing = (): TransitionCondition => ({ parameter: 'speed', below: STILL });

/** In a diagram the air is above and the ground below, placed so that the arrows keep clear of each other. */
const body = (): ControllerLayer => ({
  name: 'body',
  states: [
    {
      name: 'ground',
      states: [
        {
          name: 'move',
          position: [0, 290],
          travelsAt: 'speed',
          motion: {
            kind: 'blend1d',
            parameter: 'speed',
            children: [
              { at: 0, tree: clip('idle') },
              { at: SPEEDS.walk, tree: clip('walk') },
              { at: SPEEDS.brisk, tree: clip('walk') },
              { at: SPEEDS.run, tree: clip('run') },
            ],
          },
        },
        { name: 'land', position: [210, 250], speed: 1.2, motion: clip('jump', { from: 0.68, loop: false }) },
        { name: 'cheer', position: [-220, 310], motion: clip('dance') },
        { name: 'greet', position: [210, 320], motion: clip('wave', { loop: false }) },
      ],
    },
    {
      name: 'air',
      airborne: true,
      states: [
        { name: 'fall', position: [0, 0], motion: clip('fall') },
        {
          name: 'jump',
          position: [-220, 0],
          motion: clip('jump', { from: 0.32, to: 0.6, loop: false, rises: false }),
        },
        // Four whole wingbeats, from when it is well aloft.
        { name: 'flap', position: [210, 0], motion: clip('flap', { from: 2 / 9, to: 6 / 9, rises: false }) },
      ],
    },
    { name: 'hit', position: [-70, 150], airborne: true, motion: clip('flinch', { loop: false }) },
  ],
  transitions: [
    { to: 'hit', when: [is('hit')], seconds: 0.08 },
    { from: 'hit', to: 'fall', when: [isNot('grounded')], after: 0.5 },
    { from: 'hit', to: 'move', when: [moving()], after: 0.5 },
    { from: 'hit', to: 'move', after: 0.95 },
    { from: 'ground', to: 'jump', when: [isNot('grounded'), { parameter: 'rise', above: 0 }], seconds: 0.18 },
    { from: 'ground', to: 'fall', when: [isNot('grounded')], seconds: 0.25 },
    { from: 'air', to: 'move', when: [is('grounded'), moving()], seconds: 0.15 },
    { from: 'air', to: 'land', when: [is('grounded')], seconds: 0.12 },
    { from: 'air', to: 'flap', when: [is('flapping')], seconds: 0.15 },
    { from: 'flap', to: 'fall', when: [isNot('flapping')], seconds: 0.25 },
    { from: 'jump', to: 'fall', when: [{ parameter: 'rise', below: 0 }], seconds: 0.3 },
    { from: 'fall', to: 'jump', when: [{ parameter: 'rise', above: 0 }], seconds: 0.12 },
    { from: 'ground', to: 'move', when: [moving()] },
    { from: 'ground', to: 'cheer', when: [is('cheer'), standing()] },
    // Standing, it waves with all that it has, so a creature with no arms does too.
    { from: 'ground', to: 'greet', when: [is('wave'), standing()] },
    { from: 'land', to: 'move', after: 0.9 },
    { from: 'cheer', to: 'move', after: 1, seconds: 0.3 },
    { from: 'greet', to: 'move', after: 0.95 },
  ],
});

const arms = (): ControllerLayer => ({
  name: 'arms',
  parts: ['arm', 'head', 'tail'],
  states: [
    { name: 'free', position: [0, 0] },
    { name: 'wave', position: [180, 0], motion: clip('wave', { from: 0.1, loop: false }) },
  ],
  transitions: [
    { to: 'wave', when: [is('wave')] },
    { from: 'wave', to: 'free', after: 0.75, seconds: 0.3 },
  ],
});

/**
 * A hero for a side-scrolling game, of any body. The game moves it, and says how: `speed` along the ground and `rise`
 * upward, both in the body's heights a second, `grounded` and `flapping`, and the triggers `hit`, `wave` and `cheer`.
 */
export const platformerController = (): Controller => ({
  parameters: { speed: 0, grounded: true, rise: 0, flapping: false, hit: 'trigger', wave: 'trigger', cheer: 'trigger' },
  layers: [body(), arms()],
});
