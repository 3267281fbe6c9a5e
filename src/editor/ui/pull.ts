// A pull is all that is done between taking a slider or a colour well and letting go. It is one undo step.
import { useRef } from 'preact/hooks';
import type { Drag } from '../timeline/drags.ts';
import type { Timeline } from '../timeline/timeline.ts';

const numberIn = (input: HTMLInputElement): number =>
  input.type === 'color' ? Number.parseInt(input.value.slice(1), 16) : input.valueAsNumber;

/** An input's handlers. It sends no change when it is let go where it was taken, so other events end the pull too. */
export const pulling = (show: (value: number) => void, finish: () => void) => ({
  onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => show(numberIn(currentTarget)),
  onChange: finish,
  onPointerUp: finish,
  onBlur: finish,
});

/** Each `edit` starts from the stage as it was when the input was taken, which is when `begin` is called. */
export function usePull(timeline: Timeline, edit: (value: number) => void, begin?: () => void) {
  const drag = useRef<Drag | undefined>(undefined);
  function show(value: number): void {
    if (!drag.current || drag.current !== timeline.drag.value) {
      begin?.();
      drag.current = timeline.beginDrag();
    }
    drag.current.show(() => edit(value));
  }
  return pulling(show, () => drag.current?.finish());
}
