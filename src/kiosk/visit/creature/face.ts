// Where a body's face belongs.
import { oval } from '../../../../assets/strokes.ts';
import type { Model } from '../../../../components/values/model.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { bonesOf } from '../../../../systems/kinematics/bones.ts';
import { leastBy, range } from '../../../../systems/kinematics/scalar.ts';
import { flat } from '../../../../systems/kinematics/vector.ts';
import { gapToRing } from '../../../modeling/mesh/regions.ts';
import { outlineOf } from '../../../modeling/mesh/surface.ts';
import { between, encloses, gap, sizeOf } from '../../../sketch/plane/polyline.ts';

/** Flesh that is thinner than this share of the thickest has no room for a face. On a neck it needs less. */
const ROOMY = { anywhere: 0.5, onNeck: 0.3 };
/** A neck is thinner than this share of its head. It is looked for at so many places along each bone. */
const NECK = { share: 0.8, samples: 8 };
/** In strides of this share of the diagonal, for as long as each gains this share of itself in room. */
const SLIDE = { stride: 0.012, steps: 30, gain: 0.45 };

/** A disc of flesh. */
interface Room {
  readonly at: Vec2;
  readonly radius: number;
}

/** A knob on a neck, or else the head as the rig has it, or else the highest roomy flesh. The radius is 0 if there is none. */
export function faceOf({ parts, skeleton }: Model): Room {
  const [bones, outlines] = [bonesOf(skeleton), parts.map(outlineOf)];
  const thickest = Math.max(...bones.map(({ radius }) => radius));
  const stride = SLIDE.stride * sizeOf(outlines);
  const placeOf = (joint: number) => flat(bones[joint].position);

  function roomAt(at: Vec2): Room {
    const ring = outlines.find((outline) => encloses(outline, at));
    return { at, radius: ring ? gapToRing(ring, at) : 0 };
  }

  /** A joint at a tip has less room than its radius says, so the face slides from there to where there is more. */
  function roomNear(joint: number): Room {
    let best = roomAt(placeOf(joint));
    for (let step = 0; step < SLIDE.steps; step++) {
      const next = leastBy(oval(...best.at, stride).map(roomAt), ({ radius }) => -radius) ?? best;
      if (next.radius < best.radius + SLIDE.gain * stride) break;
      best = next;
    }
    return best;
  }

  const outOf = ({ at }: Room) => gap(at, placeOf(0));
  function hasNeck(joint: number, face: Room): boolean {
    const { parent } = bones[joint];
    if (parent < 0) return false;
    const along = range(NECK.samples).map((i) => roomAt(between(placeOf(joint), placeOf(parent), i / NECK.samples)));
    const isNeck = (room: Room) => outOf(room) < outOf(face) && room.radius < NECK.share * face.radius;
    return along.some(isNeck) || hasNeck(parent, face);
  }

  const joints = range(bones.length);
  const knobs = joints
    .filter((joint) => bones[joint].role !== 'leg' && bones[joint].radius >= ROOMY.onNeck * thickest)
    .map((joint) => ({ joint, role: bones[joint].role, ...roomNear(joint) }))
    .filter((face) => hasNeck(face.joint, face));
  const [middle, level] = placeOf(0);
  // Knobs that mirror each other are hands, whatever the rig calls them.
  const hasTwin = ({ at, radius }: Room) =>
    knobs.some((other) => gap(other.at, at) > 2 * radius && gap(other.at, [2 * middle - at[0], at[1]]) < radius);
  const outermost = (faces: Room[]) =>
    leastBy(
      faces.filter((face) => !hasTwin(face)),
      (face) => -outOf(face) - 2 * face.radius,
    );
  // The rig takes a hump for a head, and the head beside it for an arm or a tail.
  const knob =
    outermost(knobs.filter(({ role }) => role === 'head')) ??
    outermost(knobs.filter(({ role, at, radius }) => role !== 'body' && at[1] + radius < level));
  if (knob) return knob;

  const roomy = joints.filter((joint) => bones[joint].radius >= ROOMY.anywhere * thickest);
  const heads = roomy.filter((joint) => bones[joint].role === 'head');
  return roomNear(
    leastBy(heads, (joint) => -bones[joint].radius) ??
      leastBy(roomy, (joint) => placeOf(joint)[1] - 2 * bones[joint].radius) ??
      0,
  );
}
