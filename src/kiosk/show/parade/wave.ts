// A wave over whatever else a creature is doing, with whatever it has to wave.
import type { Model } from '../../../../components/values/model.ts';
import type { World } from '../../../../components/world.ts';
import { bonesOf } from '../../../../systems/kinematics/bones.ts';
import { setAboutAxis } from '../../../../systems/kinematics/packed.ts';
import { clamp, leastBy, wrapAngle } from '../../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../../systems/kinematics/slerp.ts';
import { poseJoint } from '../../../../systems/layer-blend/layer-blend.ts';
import { limbsOf } from '../../../../systems/mapping/limbs.ts';

export interface Arm {
  /** The joints that turn its bones, from the shoulder outward. */
  readonly drivers: readonly number[];
  /** The turn that holds it up. */
  readonly raised: number;
}

const RATHER = ['arm', 'tail', 'leg', 'head', 'body'];
/** In radians: how high above level it is held, and how far it is ever turned to get there. */
const [HELD, MOST_TURN] = [0.85, 1.5];
const WAG = { radians: 0.45, pace: 15, lag: 0.9 };

export function armOf({ skeleton }: Model): Arm | undefined {
  const bones = bonesOf(skeleton);
  const limb = leastBy(limbsOf(bones), ({ role, path }) => {
    const [x] = bones[path[path.length - 1]].position;
    return RATHER.indexOf(role) - 1e-6 * x;
  });
  if (!limb) return undefined;
  const [from, to] = [limb.path[0], limb.path[limb.path.length - 1]].map((bone) => bones[bone].position);
  const wanted = to[0] > from[0] ? -HELD : Math.PI + HELD;
  const turn = wrapAngle(wanted - Math.atan2(to[1] - from[1], to[0] - from[0]));
  const drivers = limb.path.slice(1).map((bone) => bones[bone].driver);
  return { drivers, raised: clamp(turn, -MOST_TURN, MOST_TURN) };
}

export function wave(world: World, puppet: number, { drivers, raised }: Arm, share: number): void {
  const { components, scratch, clock } = world;
  for (let i = 0; i < drivers.length; i++) {
    const joint = components.Rig.joints[puppet][drivers[i]];
    const wag = WAG.radians * Math.sin(WAG.pace * clock.seconds - WAG.lag * i);
    setAboutAxis(scratch, 0, 0, 0, 1, (i === 0 ? raised : 0) + wag);
    slerpInto(components.Pose.turn, 4 * joint, components.Pose.turn, 4 * joint, scratch, 0, share);
    poseJoint(world, joint);
  }
}
