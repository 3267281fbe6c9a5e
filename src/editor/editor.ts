import { computed, signal } from '@preact/signals';
import type { Stage } from '../stage/stage.ts';
import { createCamera, type OpenWebcam } from './camera.ts';
import { createContext } from './context.ts';
import { createTakes } from './takes.ts';
import { createPens } from './tools/pen.ts';
import type { Marks, PointerInput, Tool } from './tools/tool.ts';
import { createTools } from './tools/tools.ts';

export type ToolName = keyof ReturnType<typeof createTools>;

/** While the camera sees someone, a pointer that has rested this long holds nothing still. */
const PUT_DOWN_SECONDS = 1;

/** The editor without its canvas and its buttons: tests drive it with pointer input alone. */
export function createEditor(stage: Stage, openWebcam: OpenWebcam) {
  const context = createContext(stage);
  // A take that ended inside an edit's gesture would be lost if that were cancelled.
  const takes = createTakes(context, () => active !== tools.perform && hover && finishGesture(hover));
  const camera = createCamera(context, takes, openWebcam);
  const pens = createPens(context);
  const tools = createTools(context, takes, pens);
  const tool = signal<ToolName>('draw');
  const penHolds = signal(false);
  let active: Tool | undefined;
  let hover: PointerInput | undefined;
  let restingSeconds = 0;
  /** The paper may have been panned under a pointer that has not moved. */
  const hoverNow = () => hover && { ...hover, at: context.viewport.toStage(hover.screen) };

  function finishGesture(pointer: PointerInput): void {
    const ended = active;
    active = undefined;
    ended?.up(pointer);
  }

  function cancelGesture(): boolean {
    const cancelled = active;
    active = undefined;
    cancelled?.cancel();
    return cancelled !== undefined;
  }

  /** Whatever a button or a key is about to change, nothing may be left half done on it. */
  function settle(): void {
    cancelGesture();
    takes.stop();
  }

  return {
    ...context,
    camera,
    tools,
    take: takes.state,
    tool: computed(() => tool.value),
    penHolds,
    settle,
    cancelGesture,
    setTool(name: ToolName) {
      cancelGesture();
      if (takes.byPointer() && name !== 'perform' && name !== 'pan') takes.stop();
      context.notice.value = undefined;
      tool.value = name;
    },
    /** `panning` borrows the hand for one gesture. */
    down(pointer: PointerInput, panning = false) {
      cancelGesture();
      context.notice.value = undefined;
      hover = pointer;
      active = tools[panning ? 'pan' : tool.value];
      active.down(pointer);
    },
    move(pointer: PointerInput) {
      hover = pointer;
      restingSeconds = 0;
      active?.move(pointer);
    },
    up(pointer: PointerInput) {
      hover = pointer.touch ? undefined : pointer;
      finishGesture(pointer);
    },
    leave() {
      hover = undefined;
    },
    escape() {
      if (!cancelGesture() || takes.byPointer()) takes.cancel();
      context.notice.value = undefined;
    },
    undo() {
      // Undo first takes back what is under way.
      if (cancelGesture()) return;
      if (takes.state.value.phase === 'off') stage.undo();
      else takes.cancel();
      context.notice.value = undefined;
    },
    redo() {
      cancelGesture();
      if (takes.state.value.phase === 'off') stage.redo();
    },
    toggleRecording() {
      cancelGesture();
      context.notice.value = undefined;
      if (takes.state.value.phase !== 'off') takes.stop();
      else if (!context.selected.value) context.say('Draw a creature first, then record it.');
      else if (camera.status.value === 'on') camera.record();
      else {
        tool.value = 'perform';
        takes.arm();
      }
    },
    toggleCamera() {
      context.notice.value = undefined;
      if (camera.status.value === 'off') void camera.turnOn();
      else camera.turnOff();
    },
    removeSelected() {
      settle();
      if (tool.value === 'move') tools.move.selection.remove();
      else context.selected.value?.remove();
    },
    marks: (): Marks => (active ?? tools[tool.value]).marks(hoverNow()),
    /** One frame. */
    step(seconds: number) {
      restingSeconds += seconds;
      // Someone who performs for the camera has put the pen down, wherever it lies.
      const stepsBack = camera.following.value && camera.seesSomeone.value && restingSeconds > PUT_DOWN_SECONDS;
      const penInHand = tool.value in pens.tools && takes.state.value.phase === 'off' && !stepsBack;
      penHolds.value = pens.watch(seconds, penInHand ? hoverNow() : undefined);
      for (const each of Object.values<Tool>(tools)) each.step?.(seconds);
      camera.step();
      stage.advance(seconds);
      takes.step(seconds);
    },
    dispose() {
      settle();
      camera.turnOff();
      context.dispose();
    },
  };
}

export type Editor = ReturnType<typeof createEditor>;
