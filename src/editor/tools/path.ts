import { signal } from '@preact/signals';
import type { Path } from '../../../components/values/path.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { gap, lengthOf } from '../../sketch/plane/polyline.ts';
import type { Context } from '../context.ts';
import { pickBone } from '../picking.ts';
import { createFollower } from '../scene/follower.ts';
import { createKeying } from '../scene/keying.ts';
import { createPathKeys } from '../scene/path-keys.ts';
import { drawPath, drawTrail } from '../scene/path-marks.ts';
import { fitPath, grabOf, lineOf } from '../scene/path-points.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { PointerInput, Tool } from './tool.ts';

/** In pixels: how near a point is taken, how far a press strays before it is a drag, and the shortest path. */
const [REACH, FINGER_REACH, CLICK, SHORTEST] = [13, 22, 3, 30];
const DOUBLE_CLICK_SECONDS = 0.4;

type Drag =
  { readonly stroke: Vec2[] } | { readonly path: Path; readonly index: number; readonly start: Vec2; moved: boolean };

/** Draws a path for the selected puppet or the camera, and moves, adds and removes its points. */
export function createPathTool(context: Context, timeline: Timeline) {
  const { stage, viewport } = context;
  const follower = createFollower(context, timeline);
  const keying = createKeying(context, timeline);
  const chosen = signal<{ index: number; owner: unknown; seconds: number } | undefined>(undefined);
  let drag: Drag | undefined;

  const chosenPoint = (): number | undefined => {
    const { index = Infinity, owner } = chosen.value ?? {};
    return owner === follower.owner() && index < (follower.path()?.points.length ?? 0) ? index : undefined;
  };
  const grabAt = ({ at, touch }: PointerInput) => {
    const path = follower.path();
    return path && grabOf(path, at, (touch ? FINGER_REACH : REACH) / viewport.zoom.value);
  };

  function removePoint(): void {
    const [path, index] = [follower.path(), chosenPoint()];
    if (!path || index === undefined) context.say('Click a point of the path first.');
    else if (path.points.length <= 2) context.say('A path needs two points. Remove the whole path instead.');
    else if (context.edit(() => follower.change({ points: path.points.toSpliced(index, 1) }))) chosen.value = undefined;
  }

  function follow({ at }: PointerInput): void {
    if (!drag) return;
    if ('stroke' in drag) return void drag.stroke.push(at);
    const { path, index, start } = drag;
    drag.moved ||= gap(at, start) * viewport.zoom.value > CLICK;
    const [x, y] = path.points[index];
    const points = path.points.with(index, [x + at[0] - start[0], y + at[1] - start[1]]);
    if (drag.moved) keying.during(() => follower.change({ points }));
  }

  function finishStroke(stroke: readonly Vec2[]): void {
    const zoom = viewport.zoom.value;
    if (lengthOf(stroke) * zoom < SHORTEST) return;
    if (follower.owner()) context.edit(() => follower.follow(fitPath(stroke, zoom)));
    else context.say('Draw a creature first, then its path.');
  }

  const tool: Tool = {
    down(pointer) {
      const { at, seconds } = pointer;
      const [before, grab] = [follower.path(), grabAt(pointer)];
      viewport.tilt.value = 0;
      if (!before || !grab) {
        const hit = follower.isCamera.value ? undefined : pickBone(context, at);
        if (hit && hit.puppet.model.prop !== 'behind') context.select(hit.puppet);
        chosen.value = undefined;
        drag = { stroke: [at] };
        return;
      }
      const { index, isNew } = grab;
      const again = chosenPoint() === index && seconds - (chosen.value?.seconds ?? 0) < DOUBLE_CLICK_SECONDS;
      if (again && !isNew) return removePoint();
      chosen.value = { index, owner: follower.owner(), seconds: isNew ? -Infinity : seconds };
      const path = isNew ? { ...before, points: before.points.toSpliced(index, 0, at) } : before;
      if (isNew) keying.during(() => follower.change(path));
      drag = { path, index, start: at, moved: false };
    },
    move: follow,
    up(pointer) {
      follow(pointer);
      keying.finish();
      if (drag && 'stroke' in drag) finishStroke(drag.stroke);
      else if (drag?.moved && chosen.value) chosen.value = { ...chosen.value, seconds: -Infinity };
      drag = undefined;
    },
    cancel() {
      keying.cancel();
      drag = undefined;
    },
    marks(hover) {
      const [path, grab] = [follower.path(), !drag && hover ? grabAt(hover) : undefined];
      const stroke = drag && 'stroke' in drag ? drag.stroke : undefined;
      return {
        cursor: drag && !stroke ? 'grabbing' : !grab ? 'crosshair' : grab.isNew ? 'copy' : 'grab',
        draw(pen) {
          const all = [
            stage.scene.camera.path,
            ...stage.puppets.flatMap(({ tracks }) => tracks.map(({ path }) => path)),
          ];
          for (const other of all) if (other) drawTrail(pen, lineOf(other), viewport, false);
          if (stroke) drawTrail(pen, stroke, viewport);
          else if (path) drawPath(pen, path, viewport, chosenPoint());
        },
      };
    },
  };
  const keys = createPathKeys(context, follower, {
    index: chosenPoint,
    choose(index) {
      chosen.value = { index, owner: follower.owner(), seconds: -Infinity };
    },
  });
  return { ...tool, ...keys, follower, chosenPoint, removePoint };
}
