// From a puppet's two sliders to its springs.
import { addComponent, removeComponent } from 'bitecs';
import { type Dynamics, FOLLOWER, LINK } from '../../components/values/dynamics.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import type { Role } from '../../components/values/skeleton.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { boxOfModel, diagonalOfBox } from '../../systems/kinematics/box.ts';
import { mix } from '../../systems/kinematics/scalar.ts';
import { distance } from '../../systems/kinematics/vector.ts';
import { checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';

export const NO_DYNAMICS: Dynamics = { spring: 0, squash: 0 };

/** Legs must stay on the ground. An ear counts as a tail. */
const LOOSENESS: Readonly<Record<Role, number>> = { tail: 1, arm: 0.45, head: 0.3, leg: 0, body: 0 };
/** A bone of the head that is thinner than this share of the thickest above it is an ear, a horn or a feeler. */
const EAR_THICKNESS = 0.5;
/** Radians a second: of a limb's base, of its tip at the slider's end, and of the body's wobble. */
const PITCH = { base: 22, tip: 11, body: 20 };
/** Radians of turn, at the slider's end, for a weight that trails by the limb's length. */
const GAIN = 3;
/** A stub would flail, so no limb counts as shorter than this share of the puppet. */
const LEAST_LIMB = 0.2;

export function checkDynamics(wanted: Partial<Dynamics>, old: Dynamics): Dynamics {
  checkOptions(wanted);
  const { spring = old.spring, squash = old.squash } = wanted;
  checkNumber('spring', spring, 0, 1);
  checkNumber('squash', squash, 0, 1);
  return { spring, squash };
}

function loosenessOf(bones: readonly Bone[]): number[] {
  const thickest: number[] = [];
  return bones.map(({ role, radius, parent }, bone) => {
    thickest[bone] = role === 'head' ? Math.max(radius, thickest[parent] ?? 0) : 0;
    return bone === 0 ? 0 : radius < EAR_THICKNESS * thickest[bone] ? 1 : LOOSENESS[role];
  });
}

export function respawnDynamics(world: World, puppet: number, { model, dynamics = NO_DYNAMICS }: PuppetState): void {
  const { Rig, Dynamics: Component } = world.components;
  const { spring, squash } = dynamics;
  Component.followers[puppet] = undefined;
  removeComponent(world, puppet, Component);
  if (spring === 0 && squash === 0) return;
  const bones = bonesOf(model.skeleton);
  const joints = Rig.joints[puppet];
  const box = boxOfModel(model);
  const size = diagonalOfBox(box) || 1;
  const looseness = loosenessOf(bones);

  // The way from the start of its limb to each bone's end, and the longest such way that leads through it.
  const along: number[] = [];
  for (const [bone, { parent, position }] of bones.entries())
    along[bone] = looseness[bone] > 0 ? along[parent] + distance(position, bones[parent].position) : 0;
  const whole = [...along];
  for (let bone = bones.length - 1; bone > 0; bone--)
    if (looseness[bones[bone].parent] > 0) whole[bones[bone].parent] = Math.max(whole[bones[bone].parent], whole[bone]);

  const links: number[] = [];
  const memory: number[] = [];
  /** Returns its number. */
  function follow(bone: number, pitch: number, gain: number, above = 0): number {
    const { joint, parent, driver } = bones[bone];
    links.push(joints[joint], joints[bones[Math.max(0, parent)].joint], joints[driver], above);
    memory.push(...new Array(FOLLOWER.turn + 1).fill(0), 1, gain, Math.cos(pitch * TICK_SECONDS));
    return links.length / LINK.length - 1;
  }
  follow(0, PITCH.body, 0);
  /** For each bone, the follower that last turned it. */
  const turning: (number | undefined)[] = [];
  for (const [bone, { parent, driver }] of bones.entries()) {
    turning[bone] = turning[parent];
    // Bones at a rigid fork can't turn apart.
    const turnsAlone = bones.every((other, i) => i === bone || other.driver !== driver);
    if (spring === 0 || looseness[bone] === 0 || !turnsAlone) continue;
    const share = along[bone] / (whole[bone] || 1);
    const gain = (GAIN * spring * looseness[bone] * share) / Math.max(whole[bone], LEAST_LIMB * size);
    turning[bone] = follow(bone, mix(PITCH.base, PITCH.tip, share * spring), gain, turning[parent]);
  }
  addComponent(world, puppet, Component);
  Component.followers[puppet] = { links: Int32Array.from(links), memory: Float32Array.from(memory) };
  Component.squash[puppet] = squash;
  Component.size[puppet] = size;
  Component.standing[puppet] = box.bottom - bones[0].position[1];
}
