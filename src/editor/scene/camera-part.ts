// The Scene tool's camera: drag its frame to move it and a corner to size it, or look through it and drag the picture.
import { computed, signal } from '@preact/signals';
import { FRAME_HEIGHT } from '../../../components/values/shot.ts';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { boxOf, encloses, gap } from '../../sketch/plane/polyline.ts';
import type { CameraFrame } from '../../stage/scene-camera.ts';
import type { Context } from '../context.ts';
import type { PointerInput, Tool } from '../tools/tool.ts';
import { cornersOf, drawCurtain, drawHeldFrame, freeBox } from './camera-frame.ts';
import type { Keying } from './keying.ts';

const CAMERA_ZOOM = { least: 0.1, most: 10 };
/** In pixels: how near a corner is taken, and how far a press strays before it is a drag. */
const [CORNER, CLICK] = [22, 3];
/** A new camera's frame is this many times as large as what it holds. */
const AIR = 1.4;
const ZOOM_STEP = 1.1;
/** A pan of a scene that was set up on one screen is shorter than this many heights of the frame. */
const FAR_FRAMES = 2;

interface Drag {
  readonly start: PointerInput;
  readonly frame: CameraFrame;
  readonly position: readonly number[];
  readonly sizes: boolean;
  moved: boolean;
}

export function createCameraPart(context: Context, keying: Keying) {
  const { stage, viewport } = context;
  const { camera } = stage.scene;
  const wantsThrough = signal(false);
  // The list of puppets is new after every edit, also of the scene.
  const through = computed(() => Boolean(context.puppets.value) && wantsThrough.value && camera.exists);
  const screen = (): Box | undefined => (through.value ? freeBox(viewport, camera.aspect) : undefined);
  let drag: Drag | undefined;

  const onCorner = ({ screen }: PointerInput) =>
    !through.value && cornersOf(camera.frame()).some((corner) => gap(viewport.toScreen(corner), screen) <= CORNER);
  const onFrame = ({ at }: PointerInput) => through.value || encloses(cornersOf(camera.frame()), at);

  /** Place and zoom are keyed together, so that a shot stays as it was set up. */
  function frameAt(position: readonly number[], height: number): void {
    keying.key('camera.zoom', clamp(FRAME_HEIGHT / height, CAMERA_ZOOM.least, CAMERA_ZOOM.most));
    keying.key('camera.position', position);
  }

  /** Seen through the camera the picture goes with the pointer, so the camera goes the other way. */
  function shiftOf({ start, frame }: Drag, pointer: PointerInput): Vec2 {
    const box = screen();
    if (!box) return [pointer.at[0] - start.at[0], pointer.at[1] - start.at[1]];
    const [x, y] = [0, 1].map((k) => ((start.screen[k] - pointer.screen[k]) * frame.height) / (box.bottom - box.top));
    const [cos, sin] = [Math.cos(frame.roll), Math.sin(frame.roll)];
    return [cos * x - sin * y, sin * x + cos * y];
  }

  function follow(pointer: PointerInput): void {
    if (!drag) return;
    const { start, frame, position, sizes } = drag;
    drag.moved ||= gap(start.screen, pointer.screen) > CLICK;
    if (!drag.moved) return;
    const [x, y] = sizes ? [0, 0] : shiftOf(drag, pointer);
    const factor = sizes ? gap(pointer.at, frame.centre) / (gap(start.at, frame.centre) || 1) : 1;
    keying.during(() => frameAt([position[0] + x, position[1] + y], frame.height * factor));
  }

  const tool: Tool = {
    down(pointer) {
      if (!camera.exists) return context.say('Press Add a camera first.');
      const sizes = onCorner(pointer);
      if (!sizes && !onFrame(pointer)) return context.say('Drag inside the frame to move it, or a corner to size it.');
      drag = { start: pointer, frame: camera.frame(), position: camera.position(), sizes, moved: false };
    },
    move: follow,
    up(pointer) {
      follow(pointer);
      keying.finish();
      drag = undefined;
    },
    cancel() {
      keying.cancel();
      drag = undefined;
    },
    marks(hover) {
      if (!camera.exists) return { cursor: 'default' };
      const box = screen();
      return {
        cursor: !hover ? 'default' : onCorner(hover) ? 'nwse-resize' : onFrame(hover) ? 'move' : 'default',
        draw: (pen) => (box ? drawCurtain(pen, box) : drawHeldFrame(pen, camera.frame(), viewport)),
      };
    },
  };

  return {
    ...tool,
    through,
    wantsThrough,
    /** Where the camera's picture is shown, while the user looks through it. */
    screen,
    /** Whether its keys take it so far that what it films would leave the screen. */
    travels() {
      const keys = stage.world.scene.curves.find(({ property }) => property === 'camera.position')?.keys ?? [];
      const [startX, startY] = keys[0]?.value ?? [];
      const far = FAR_FRAMES * camera.frame().height;
      return keys.some(({ value: [x, y] }) => gap([x, y], [startX, startY]) > far);
    },
    /** Moves the frame by pixels of the screen, or zooms in for a step upward and out for one downward. */
    nudge([x, y]: Vec2, zooms: boolean) {
      const [[atX, atY], { height }] = [camera.position(), camera.frame()];
      const units = zooms ? 0 : 1 / viewport.zoom.value;
      context.edit(() => frameAt([atX + x * units, atY + y * units], height * ZOOM_STEP ** (zooms ? Math.sign(y) : 0)));
    },
    /** It frames the puppets, or else what the screen shows. The view then shows all of the frame. */
    add() {
      const free = freeBox(viewport, camera.aspect);
      const { left, top, right, bottom } =
        stage.puppets.length > 0
          ? boxOfVertices(...stage.puppets.map((puppet) => puppet.mesh().positions))
          : boxOf([[viewport.toStage([free.left, free.top]), viewport.toStage([free.right, free.bottom])]]);
      const height = AIR * Math.max(bottom - top, (right - left) / camera.aspect);
      wantsThrough.value = false;
      if (context.edit(() => frameAt([(left + right) / 2, (top + bottom) / 2], height)))
        viewport.fit(boxOf([cornersOf(camera.frame())]));
    },
  };
}
