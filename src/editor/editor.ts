import { computed, signal } from '@preact/signals';
import type { Basics } from './basics.ts';
import { createCamera, type OpenWebcam } from './camera.ts';
import { createDriving } from './controller/driving.ts';
import { createPerformers } from './performers.ts';
import { pickBone } from './picking.ts';
import type { Projects } from './projects/projects.ts';
import { createSnapshots } from './snapshots.ts';
import { createSounds } from './sound/sounds.ts';
import { createTakes } from './takes.ts';
import { createTimeline } from './timeline/timeline.ts';
import { MARK } from './tools/bone-marks.ts';
import { chainOnScreen, lightChain } from './tools/chain-marks.ts';
import type { Marks, PointerInput } from './tools/tool.ts';
import { createTools, type ToolName } from './tools/tools.ts';
import { createTuner } from './tuner.ts';
import { createVideos } from './videos.ts';

export type { ToolName };

/** While the camera sees someone, a pointer that has rested this long holds nothing still. */
const PUT_DOWN_SECONDS = 1;
const AIMING_PACE = 0.1;

/** The editor without its canvas and its buttons: tests drive it with pointer input alone. */
export function createEditor({ context, pens, tool, hand }: Basics, openWebcam: OpenWebcam) {
  const { stage } = context;
  // A take that ended inside an edit's gesture would be lost if that were cancelled.
  const takes = createTakes(context, () => {
    tuner.finish();
    timeline.finishDrag();
    if (hand.active() !== tools.perform) hand.finish();
    tools.scene.keying.finish();
  });
  const camera = createCamera(context, takes, openWebcam);
  const performers = createPerformers(context, camera, takes, (): boolean => tool.value === 'pick');
  const tuner = createTuner(context);
  const timeline = createTimeline(context, {
    taking: computed(() => takes.state.value.phase !== 'off'),
    cancelGesture,
  });
  const sounds = createSounds(context, timeline, (): boolean => tool.value === 'sound');
  const videos = createVideos(context);
  const driving = createDriving(stage);
  const inHand = (...names: string[]): boolean => names.includes(tool.value);
  const tools = createTools(context, { takes, pens, camera, performers, tuner, timeline, inHand });
  const penHolds = signal(false);
  hand.hold(tools);
  let restingSeconds = 0;
  let aiming = false;

  function cancelGesture(): boolean {
    tuner.finish();
    const cancelled = hand.cancel();
    tools.scene.keying.finish();
    return timeline.cancelDrag() || cancelled;
  }

  /** A limb in full swing is hard to click, so the stage slows while the pointer comes for one. */
  function slowDownToAim(): void {
    const at = tool.value === 'copyMotion' || tool.value === 'pick' ? hand.hover()?.at : undefined;
    const free = takes.state.value.phase === 'off';
    const aims = free && at !== undefined && restingSeconds < PUT_DOWN_SECONDS && pickBone(context, at) !== undefined;
    if (free && aims !== aiming) stage.pace = aims ? AIMING_PACE : 1;
    aiming = aims;
  }

  /** Whatever a button or a key is about to change, nothing may be left half done on it. */
  function settle(): void {
    cancelGesture();
    takes.stop();
  }

  return {
    ...context,
    camera,
    performers,
    tuner,
    timeline,
    sounds,
    driving,
    videos,
    snapshots: createSnapshots(context),
    /** Undefined unless the editor was asked to save. */
    projects: signal<Projects | undefined>(undefined),
    tools,
    take: takes.state,
    halfSpeed: takes.halfSpeed,
    /** Keeps a take that is under way. */
    stopTake: takes.stop,
    tool: computed(() => tool.value),
    penHolds,
    settle,
    cancelGesture,
    setTool(name: ToolName) {
      cancelGesture();
      if (takes.byPointer() && name !== 'perform' && name !== 'pan') takes.stop();
      context.notice.value = undefined;
      tool.value = name;
      tuner.show(undefined);
      if (name === 'pick' && camera.status.value === 'off') void camera.turnOn();
    },
    down(pointer: PointerInput, panning = false) {
      cancelGesture();
      hand.down(pointer, panning);
    },
    move(pointer: PointerInput) {
      restingSeconds = 0;
      hand.move(pointer);
    },
    up: hand.up,
    leave: hand.leave,
    escape() {
      sounds.recording.cancel();
      if (takes.state.value.phase === 'off') performers.clicked.clear();
      tuner.show(undefined);
      if (tool.value === 'copyMotion') tools.copyMotion.copied.value = undefined;
      if (!cancelGesture() || takes.byPointer()) takes.cancel();
      context.notice.value = undefined;
    },
    undo() {
      // Undo first takes back what is under way.
      if (cancelGesture()) return;
      context.notice.value = undefined;
      if (takes.state.value.phase === 'off' || takes.editedMeanwhile()) return stage.undo();
      takes.cancel();
      context.say('The take was dropped.');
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
      else if (camera.status.value === 'on') performers.record();
      else {
        tool.value = 'perform';
        takes.arm();
      }
    },
    toggleCamera() {
      context.notice.value = undefined;
      performers.following.value = true;
      if (camera.status.value === 'off') return void camera.turnOn();
      camera.turnOff();
      performers.letGo();
      if (tool.value === 'pick') tool.value = 'perform';
    },
    /** A scene that goes a long way, such as a run from a game, is watched through its camera. */
    followCamera() {
      if (!tools.scene.camera.travels()) return;
      tool.value = 'scene';
      tools.scene.part.value = 'camera';
      tools.scene.camera.wantsThrough.value = true;
    },
    removeSelected() {
      settle();
      if (tool.value === 'move') tools.move.selection.remove();
      else if (tool.value === 'path' && tools.path.follower.path()) tools.path.removePoint();
      else context.selected.value?.remove();
    },
    marks(): Marks {
      const marks = hand.marks();
      const [puppet, chain] = [context.selected.value, tuner.chain.value];
      const tuned = puppet && chain && chainOnScreen(context, puppet, chain.to);
      if (!tuned) return marks;
      return {
        ...marks,
        draw(pen) {
          marks.draw?.(pen);
          lightChain(pen, tuned, MARK.lit, 9);
        },
      };
    },
    /** One frame. */
    step(seconds: number) {
      restingSeconds += seconds;
      // Someone who performs for the camera has put the pen down, wherever it lies.
      const stepsBack = performers.following.value && performers.seesSomeone.value && restingSeconds > PUT_DOWN_SECONDS;
      const penInHand = tool.value in pens.tools && takes.state.value.phase === 'off' && !stepsBack;
      penHolds.value = pens.watch(seconds, penInHand ? hand.hover() : undefined);
      slowDownToAim();
      hand.step(seconds);
      camera.step();
      performers.step(seconds);
      timeline.advance(seconds);
      takes.step(seconds);
    },
    dispose() {
      settle();
      camera.turnOff();
      performers.letGo();
      videos.job.value?.cancel();
      sounds.dispose();
      driving.dispose();
      context.dispose();
    },
  };
}

export type Editor = ReturnType<typeof createEditor>;
