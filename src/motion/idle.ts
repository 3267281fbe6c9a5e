import type { Clip } from '../../components/values/clip.ts';
import type { Model } from '../../components/values/model.ts';
import type { Role } from '../../components/values/skeleton.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { boxOfModel, diagonalOfBox } from '../../systems/kinematics/box.ts';
import { flatPose } from '../../systems/kinematics/flat-pose.ts';
import { pointsOf } from '../../systems/kinematics/polyline.ts';
import { reach } from '../../systems/kinematics/reach.ts';
import { DEGREE, range } from '../../systems/kinematics/scalar.ts';
import { add, subtract } from '../../systems/kinematics/vector.ts';
import { limbsOf } from '../../systems/mapping/limbs.ts';
import { clipFromPositions } from './clip-from-positions.ts';

const SECONDS = 3.2;
const FPS = 30;
/** By role: how far a limb's tip swings, and how many times in one round of the clip. */
const SWINGS: Record<Role, { degrees: number; beats: number }> = {
  arm: { degrees: 20, beats: 2 },
  head: { degrees: 8, beats: 1 },
  tail: { degrees: 24, beats: 3 },
  leg: { degrees: 18, beats: 2 },
  body: { degrees: 16, beats: 2 },
};
/** A limb's tip trails its base by this phase, which is what makes it look soft. */
const TRAIL = 1.3;
/** More legs than this are tentacles, and wave instead of standing. */
const MOST_STANDING_LEGS = 4;

/** A looping idle for this model's own skeleton: it bobs and sways on planted feet, and its limbs trail after. */
export function idleFor(model: Model): Clip {
  const bones = bonesOf(model.skeleton);
  const limbs = limbsOf(bones);
  const legs = limbs.filter(({ role }) => role === 'leg');
  const stands = legs.length >= 2 && legs.length <= MOST_STANDING_LEGS;
  const box = boxOfModel(model);
  const shortestLeg = Math.min(...legs.map(({ length }) => length));
  const bob = stands ? 0.05 * shortestLeg : 0.025 * diagonalOfBox(box);
  const lean = (box.right - box.left > box.bottom - box.top ? 1.2 : 3) * DEGREE;

  const frames = range(SECONDS * FPS + 1).map((frame): Vec3[] => {
    const phase = (2 * Math.PI * frame) / (SECONDS * FPS);
    // A creature on legs can only dip, and one without can only rise.
    const shift: Vec3 = [0.8 * bob * Math.sin(phase), (stands ? bob : -bob) * Math.sin(2 * phase) ** 2, 0];
    const sway = lean * Math.sin(phase - 0.5);
    const turns = new Map(bones[0].children.map((bone) => [bone, sway]));
    const trunk = flatPose(bones, turns, shift);
    limbs.forEach(({ path, role, side, give }, index) => {
      const drawn = pointsOf(bones, path);
      const { degrees, beats } = SWINGS[role];
      const wave = (along: number) =>
        sway +
        side * Math.min(degrees * DEGREE, give / 2) * along * Math.sin(beats * phase - TRAIL * along + 1.7 * index);
      const moved = subtract(trunk[path[0]], drawn[0]);
      const angles =
        stands && role === 'leg'
          ? reach(
              drawn.map((point) => add(point, moved)),
              drawn[drawn.length - 1],
              side,
            )
          : drawn.slice(1).map((_, i) => wave((i + 2) / drawn.length));
      for (const [i, angle] of angles.entries()) turns.set(path[i + 1], angle);
    });
    return flatPose(bones, turns, shift);
  });
  const joints = bones.map(({ name, parent }) => ({ name, parent: bones[parent]?.name ?? null }));
  return { ...clipFromPositions({ name: 'idle', fps: FPS, joints, frames }), idle: true };
}
