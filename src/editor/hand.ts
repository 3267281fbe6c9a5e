// Gives the pointer to the tool in hand. The studio and the mini-editor differ in what else they build around it.
import type { ReadonlySignal } from '@preact/signals';
import type { Context } from './context.ts';
import type { Marks, PointerInput, Tool } from './tools/tool.ts';

/** What the canvas needs of an editor. */
export interface Workbench extends Context {
  readonly tool: ReadonlySignal<string>;
  /** `panning` borrows the hand for one gesture. */
  down(pointer: PointerInput, panning?: boolean): void;
  move(pointer: PointerInput): void;
  up(pointer: PointerInput): void;
  leave(): void;
  /** Returns whether there was one to roll back. */
  cancelGesture(): boolean;
  marks(): Marks;
  /** One frame. */
  step(seconds: number): void;
  dispose(): void;
}

export function createHand(
  { viewport, notice }: Context,
  first: Readonly<Record<'draw' | 'pan', Tool>>,
  tool: ReadonlySignal<string>,
) {
  let tools: Readonly<Record<string, Tool>> = first;
  let all = Object.values(tools);
  let active: Tool | undefined;
  let pointed: PointerInput | undefined;
  /** The paper may have been panned under a pointer that has not moved. */
  const hover = () => pointed && { ...pointed, at: viewport.toStage(pointed.screen) };

  function finish(pointer = pointed): void {
    if (!pointer) return;
    const ended = active;
    active = undefined;
    ended?.up(pointer);
  }

  return {
    hover,
    /** Takes another set of tools. A gesture that is under way goes on. */
    hold(others: Readonly<Record<string, Tool>>) {
      [tools, all] = [others, Object.values(others)];
    },
    /** The tool whose gesture is under way. */
    active: () => active,
    /** Ends the gesture as if the pointer had been lifted where it is. */
    finish,
    cancel(): boolean {
      const cancelled = active;
      active = undefined;
      cancelled?.cancel();
      return cancelled !== undefined;
    },
    down(pointer: PointerInput, panning = false) {
      notice.value = undefined;
      pointed = pointer;
      active = tools[panning ? 'pan' : tool.value];
      active.down(pointer);
    },
    move(pointer: PointerInput) {
      pointed = pointer;
      active?.move(pointer);
    },
    up(pointer: PointerInput) {
      pointed = pointer.touch ? undefined : pointer;
      finish(pointer);
    },
    leave() {
      pointed = undefined;
    },
    marks: (): Marks => (active ?? tools[tool.value]).marks(hover()),
    step(seconds: number) {
      for (const each of all) each.step?.(seconds);
    },
  };
}
