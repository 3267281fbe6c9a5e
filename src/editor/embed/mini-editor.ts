import { computed, signal } from '@preact/signals';
import { render } from '../../../systems/schedule.ts';
import { contentsOf } from '../../stage/contents.ts';
import { coreOf, type Stage } from '../../stage/stage.ts';
import { createContext } from '../context.ts';
import { createHand } from '../hand.ts';
import { filledIn } from '../texts.ts';
import { createModelingTools } from '../tools/modeling-tools.ts';
import { createPens } from '../tools/pen.ts';
import type { PointerInput } from '../tools/tool.ts';
import { faceOf } from '../ui/modeling-faces.ts';
import { type Checkpoint, checkpointOf } from './checkpoint.ts';
import { createLimits } from './limits.ts';
import type { Settings } from './options.ts';
import { createSight } from './sight.ts';

const TOO_MANY = {
  puppets: 'tooManyPuppets',
  joints: 'tooManyJoints',
  vertices: 'tooManyVertices',
  strokes: 'tooManyStrokes',
  bytes: 'tooManyBytes',
} as const;

/** The mini-editor without its canvas and its buttons. `onChange` hears of whole edits that keep to the limits. */
export function createMiniEditor(stage: Stage, settings: Settings, onChange: () => void) {
  const context = createContext(stage, settings.texts);
  const { notice, playing, texts } = context;
  const faces = settings.tools.flatMap((name) => (name === 'undo' || name === 'zoom' ? [] : [faceOf(name, texts)]));
  const pens = createPens(context, settings.crayons);
  const tools = createModelingTools(context, pens);
  type Name = keyof typeof tools;
  const tool = signal<Name>(faces[0]?.name ?? 'pan');
  const hand = createHand(context, tools, tool);
  const limits = createLimits(settings.limits);
  const sight = createSight(context);
  /** Whether the creatures were all on the paper when the user's last edit began. */
  let wasWhole = false;
  /** From just before the user's edit that is under way. The host's own edits are never taken back. */
  let before: Checkpoint | undefined;
  let told = checkpointOf(stage);
  tools.fill.colour.value = settings.palette[0];

  function tell(): void {
    if (before || coreOf(stage).history.open || told.holds()) return;
    told = checkpointOf(stage);
    sight.reconsider();
    onChange();
  }

  function endEdit(): void {
    const passed = before && !before.holds() && limits.passed(before.contents, contentsOf(stage));
    if (passed) {
      before?.restore();
      context.say(filledIn(texts[TOO_MANY[passed]], { limit: settings.limits[passed] }));
    }
    if (wasWhole && before && !before.holds()) sight.bringBack();
    before = undefined;
    tell();
  }

  function beginEdit(): void {
    before = checkpointOf(stage);
    wasWhole = sight.isWhole();
  }

  function goThroughHistory(go: () => void): void {
    wasWhole = sight.isWhole();
    go();
    if (wasWhole) sight.bringBack();
  }

  function cancelGesture(): boolean {
    const cancelled = hand.cancel();
    before = undefined;
    tell();
    return cancelled;
  }

  /** Whatever a button or a key is about to change, nothing may be left half done on it. */
  function settle(): boolean {
    notice.value = undefined;
    return cancelGesture();
  }

  const stopTelling = stage.onChange(tell);

  return {
    ...context,
    settings,
    faces,
    tools,
    limits,
    sight,
    tool: computed(() => tool.value),
    settle,
    cancelGesture,
    hover: hand.hover,
    /** Whether a gesture is under way. */
    busy: () => hand.active() !== undefined,
    letGo: pens.letGo,
    setTool(name: Name) {
      settle();
      tool.value = name;
    },
    /** Runs a button's edit, and holds it to the limits. */
    act(edit: () => void) {
      settle();
      beginEdit();
      try {
        edit();
      } finally {
        endEdit();
      }
    },
    /** Runs what is no edit of the user's, and which the host knows of already. */
    quietly(action: () => void) {
      settle();
      before = told;
      try {
        action();
      } finally {
        [before, told] = [undefined, checkpointOf(stage)];
      }
    },
    down(pointer: PointerInput, panning = false) {
      cancelGesture();
      beginEdit();
      hand.down(pointer, panning);
    },
    move: hand.move,
    up(pointer: PointerInput) {
      try {
        hand.up(pointer);
      } finally {
        endEdit();
      }
    },
    leave: hand.leave,
    marks: hand.marks,
    undo() {
      // Undo first takes back what is under way.
      if (!settle()) goThroughHistory(() => stage.undo());
    },
    redo() {
      settle();
      goThroughHistory(() => stage.redo());
    },
    step(seconds: number) {
      pens.watch(seconds, tool.value in pens.tools ? hand.hover() : undefined);
      hand.step(seconds);
      if (playing.value) sight.advance(seconds);
      else render(stage.world);
    },
    dispose() {
      stopTelling();
      hand.cancel();
      pens.letGo();
      context.dispose();
    },
  };
}

export type MiniEditor = ReturnType<typeof createMiniEditor>;
