import type { Exit, InnerState, MachineLayer } from '../../components/values/machine.ts';

export const FADE_SECONDS = 0.2;
/** Sixty sixtieths fall just short of one. */
const ROUNDING = 1e-9;

export const isFading = ({ progress }: MachineLayer): boolean => progress.faded < progress.fade - ROUNDING;

export function enterState(layer: MachineLayer, state: InnerState, seconds: number, interruptible = true): void {
  const { progress } = layer;
  layer.state = state;
  progress.rounds = progress.seconds = progress.faded = 0;
  progress.due = true;
  progress.fade = seconds;
  progress.interruptible = interruptible;
}

function isOpen({ tests, after }: Exit, { progress }: MachineLayer): boolean {
  for (let i = 0; i < tests.length; i++) {
    const { dial, above, below } = tests[i];
    if (!(dial.value > above && dial.value < below)) return false;
  }
  return progress.rounds >= after - ROUNDING;
}

/** At most one in a tick, so that transitions which lead in a circle can't hang it. */
export function takeTransition(layer: MachineLayer): void {
  if (!layer.progress.interruptible && isFading(layer)) return;
  const { exits } = layer.state;
  for (let i = 0; i < exits.length; i++) {
    if (!isOpen(exits[i], layer)) continue;
    const { to, tests, seconds, interruptible } = exits[i];
    for (let k = 0; k < tests.length; k++) if (tests[k].dial.kind === 'trigger') tests[k].dial.value = 0;
    enterState(layer, layer.states[to], seconds, interruptible);
    return;
  }
}
