// The starters by name. It knows nothing of puppets, so that a controller can use it.
import type { Clip } from '../../../components/values/clip.ts';
import type { Shape } from '../../modeling/shape.ts';
import { idleFor } from '../idle.ts';
import { dance } from './dance.ts';
import { flap } from './flap.ts';
import { jump } from './jump.ts';
import { clipOfRoutine } from './kit/clip-of-routine.ts';
import type { Starter } from './kit/pose.ts';
import { run } from './run.ts';
import { slither } from './slither.ts';
import { swingClip } from './swing.ts';
import { walk } from './walk.ts';
import { wave } from './wave.ts';

export const STARTER_NAMES = ['idle', 'walk', 'run', 'jump', 'wave', 'dance', 'flap', 'slither', 'swing'] as const;
export type StarterName = (typeof STARTER_NAMES)[number];

const STARTERS = { walk, run, jump, wave, dance, flap, slither };

export const isStarterName = (name: string): name is StarterName => STARTER_NAMES.some((other) => other === name);

/** With `once`, a gait holds a single stride. */
export function starterFor(name: StarterName, shape: Shape, once = false): Clip {
  if (name === 'idle') return idleFor(shape.model, shape.offsets);
  if (name === 'swing') return { ...swingClip(), starter: true };
  const starter: Starter = once ? (body) => ({ ...STARTERS[name](body), rounds: 1 }) : STARTERS[name];
  return { ...clipOfRoutine(name, starter, shape), starter: true };
}
