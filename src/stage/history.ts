import type { PuppetState } from '../../components/values/puppet-state.ts';

/** By puppet id: its state on each side of a step. Undefined means that it is not on the stage. */
export type Step = Map<number, { before: PuppetState | undefined; after: PuppetState | undefined }>;

export interface History {
  readonly done: Step[];
  readonly undone: Step[];
  /** The step that a gesture is gathering its edits into. */
  open: Step | undefined;
}

/** States share their models and clips, so a step is small. Older ones are let go. */
const MOST_STEPS = 500;

export const createHistory = (): History => ({ done: [], undone: [], open: undefined });

export function noteChange(
  history: History,
  id: number,
  before: PuppetState | undefined,
  after: PuppetState | undefined,
): void {
  const step: Step = history.open ?? new Map();
  const first = step.get(id);
  step.set(id, { before: first ? first.before : before, after });
  if (!history.open) keepStep(history, step);
}

export function keepStep(history: History, step: Step): void {
  if ([...step.values()].every(({ before, after }) => before === after)) return;
  history.done.push(step);
  history.undone.length = 0;
  if (history.done.length > MOST_STEPS) history.done.shift();
}
