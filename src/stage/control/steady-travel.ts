// Parts a root's way into steady travel, which is the game's, and the sway and surge about it, which stay in the pose.
import { type RetargetedClip, SHIFT_STRIDE, TURN_STRIDE } from '../../../components/values/packed.ts';
import { mix, range } from '../../../systems/kinematics/scalar.ts';

/** In the body's heights. A motion that ends nearer than this to where it began is on the spot. */
const NOWHERE = 0.02;
/** One that lasts longer than any stride, and strays further from an even pace, changes its speed on the way. */
const UNEVEN = { seconds: 2, heights: 0.25 };
/** Its travel is then its way as seen through this many seconds to either side, which hides the single steps. */
const BLUR_SECONDS = 0.4;

/** Where the root's shift lies in a frame, or -1. */
function rootAt({ transfer: { layout } }: RetargetedClip): number {
  const slot = layout.shifted.indexOf(0);
  return slot < 0 ? -1 : layout.turned.length * TURN_STRIDE + slot * SHIFT_STRIDE;
}

/** Past each end the way goes on as it came, so the ends stay where they are. */
function blurred(way: readonly number[], frames: number): number[] {
  const last = way.length - 1;
  const reach = Math.min(last, Math.round(frames));
  const at = (i: number) => (i < 0 ? 2 * way[0] - way[-i] : i > last ? 2 * way[last] - way[2 * last - i] : way[i]);
  let total = 0;
  for (let i = -reach; i < reach; i++) total += at(i);
  return way.map((_, i) => {
    total += at(i + reach) - (i > 0 ? at(i - reach - 1) : 0);
    return total / (2 * reach + 1);
  });
}

/** Takes it out of the frames, also in depth, and returns how far to the right it has come by each. */
export function takeOutTravel(retargeted: RetargetedClip, height: number, wanders: boolean): Float32Array {
  const { frames, clip, transfer } = retargeted;
  const { size } = transfer.layout;
  const last = clip.frameCount - 1;
  const trail = new Float32Array(last + 1);
  const root = rootAt(retargeted);
  for (const axis of root < 0 ? [] : [0, 2]) {
    const way = range(last + 1).map((frame) => frames[frame * size + root + axis]);
    const even = way.map((_, frame) => mix(way[0], way[last], frame / (last || 1)));
    const strays = way.some((place, frame) => Math.abs(place - even[frame]) > UNEVEN.heights * height);
    const uneven = wanders || (strays && last / clip.fps > UNEVEN.seconds);
    const reach = BLUR_SECONDS * clip.fps;
    const steady = uneven ? blurred(blurred(way, reach), reach) : even;
    for (const [frame, place] of steady.entries()) frames[frame * size + root + axis] -= place;
    if (axis === 0 && (uneven || Math.abs(way[last] - way[0]) > NOWHERE * height))
      trail.set(steady.map((place) => place - way[0]));
  }
  return trail;
}

export function keepLevel(retargeted: RetargetedClip): void {
  const { frames, transfer } = retargeted;
  const root = rootAt(retargeted);
  for (let at = root + 1; root >= 0 && at < frames.length; at += transfer.layout.size) frames[at] = 0;
}
