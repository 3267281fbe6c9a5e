// What the diagram writes on its boxes and arrows.
import type { ControllerState, StateTransition, TransitionCondition } from '../../../components/values/controller.ts';
import { percent } from '../../wording.ts';
import { shortened } from '../mix/graph-words.ts';
import { treesIn } from './trees.ts';

const MOST_LETTERS = 20;
const MOST_LINES = 3;

export const rounded = (value: number): number => Number(value.toFixed(2));
export const fitted = (words: string): string => shortened(words, MOST_LETTERS);

function conditionInWords({ parameter, is, above, below }: TransitionCondition): string {
  const name = shortened(parameter, 14);
  if (above !== undefined && below !== undefined) return `${rounded(above)} < ${name} < ${rounded(below)}`;
  if (above !== undefined) return `${name} > ${rounded(above)}`;
  if (below !== undefined) return `${name} < ${rounded(below)}`;
  return is === false ? `not ${name}` : name;
}

const waitInWords = (rounds: number): string =>
  rounds === 1 ? 'when done' : rounds < 1 ? `${percent(rounds)} done` : `after ${rounded(rounds)} rounds`;

/** What it waits for, a line each. */
export function reasonsOf({ when = [], after }: StateTransition): string[] {
  const lines = [...when.map(conditionInWords), ...(after ? [waitInWords(after)] : [])];
  if (lines.length === 0) return ['at once'];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
}

export const transitionInWords = (transition: StateTransition): string =>
  `From ${transition.from ?? 'any state'} to ${transition.to}: ${reasonsOf(transition).join(', ')}`;

export function motionInWords({ motion }: ControllerState): string {
  if (!motion) return 'no motion';
  if (motion.kind === 'graph') return 'wanders';
  const clips = treesIn(motion).flatMap((tree) => (tree.kind === 'clip' ? [tree.clip] : []));
  return fitted([...new Set(clips)].join(motion.kind === 'additive' ? ' + ' : ' · '));
}

export function stateInWords(state: ControllerState): string {
  const motion = motionInWords(state);
  return `State ${state.name}${state.states || motion === state.name ? '' : `: ${motion}`}`;
}
