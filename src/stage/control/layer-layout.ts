import type { Clip } from '../../../components/values/clip.ts';
import type { LayerLayout, LayerPoses, MachineLayer } from '../../../components/values/machine.ts';
import { SCALE_STRIDE, SHIFT_STRIDE, TURN_STRIDE } from '../../../components/values/packed.ts';
import type { Role, Skeleton } from '../../../components/values/skeleton.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import type { Repertoire } from './pieces.ts';

/** Where a limb joins the rest is the rest's affair, so its base turns and doesn't shift. The root is of the body. */
function jointsOf(skeleton: Skeleton, parts: readonly Role[] | undefined): { turned: number[]; shifted: number[] } {
  if (!parts) return { turned: range(skeleton.length), shifted: range(skeleton.length) };
  const bones = bonesOf(skeleton);
  const isIn = (bone: number) => parts.includes(bone === 0 ? 'body' : bones[bone].role);
  const [turned, shifted] = [new Set<number>(), new Set<number>()];
  for (const [bone, { driver, joint, parent, children }] of bones.entries()) {
    if (!isIn(bone)) continue;
    // The bones at an imported fork turn as one, with the bone above them.
    if (bone === 0 || skeleton[driver].pivot || isIn(parent) || bones[parent].children.every(isIn)) turned.add(driver);
    if (children.length === 0) turned.add(joint);
    if (skeleton[driver].pivot || bone === 0 || isIn(parent)) shifted.add(joint);
    for (const child of children) if (skeleton[bones[child].driver].pivot) shifted.add(bones[child].driver);
  }
  return { turned: [...turned], shifted: [...shifted] };
}

/** It has room for scales and morphs only if one of the clips that it may play has any. */
export function layoutOf(
  { shape, layouts }: Repertoire,
  parts: readonly Role[] | undefined,
  clips: readonly Clip[],
): LayerLayout {
  const scales = clips.some(({ channels }) => channels.some((channel) => channel?.scale));
  const morphed = [...new Set(clips.flatMap(({ morphs = [] }) => morphs.map(({ name }) => name)))];
  const key = JSON.stringify([parts, scales, morphed]);
  const layout = layouts.get(key) ?? layOut(shape.model.skeleton, parts, scales, morphed);
  layouts.set(key, layout);
  return layout;
}

function layOut(
  skeleton: Skeleton,
  parts: readonly Role[] | undefined,
  scales: boolean,
  morphed: string[],
): LayerLayout {
  const { turned, shifted } = jointsOf(skeleton, parts);
  const scaled = scales ? turned : [];
  const keys: string[] = [];
  const blank: number[] = [];
  const place = (joints: readonly number[], kind: string, values: readonly number[]) => {
    const offsets = new Int32Array(skeleton.length).fill(-1);
    for (const joint of joints) {
      offsets[joint] = blank.length;
      blank.push(...values);
      keys.push(...values.map((_, k) => `${kind} ${k} ${joint === 0 ? '' : skeleton[joint].name}`));
    }
    return offsets;
  };
  const turnAt = place(turned, 'turn', new Array(TURN_STRIDE).fill(0).with(3, 1));
  const shiftAt = place(shifted, 'shift', new Array(SHIFT_STRIDE).fill(0));
  const scaleAt = place(scaled, 'scale', new Array(SCALE_STRIDE).fill(1));
  keys.push(...morphed.map((name) => `morph ${name}`));
  return {
    turned: Int32Array.from(turned),
    shifted: Int32Array.from(shifted),
    scaled: Int32Array.from(scaled),
    morphed,
    size: keys.length,
    turnAt,
    shiftAt,
    scaleAt,
    keys,
    blank: Float32Array.from([...blank, ...morphed.map(() => 0)]),
  };
}

/** Joints of the same name go on from the poses that they had. `growth` is the new body's height over the old one's. */
export function posesFor(layout: LayerLayout, before: MachineLayer | undefined, growth: number): LayerPoses {
  const was = new Map(before?.layout.keys.map((key, at) => [key, at]));
  const carried = (name: keyof LayerPoses, otherwise: Float32Array) =>
    otherwise.map((value, at) => {
      const key = layout.keys[at];
      const old = before?.poses[name][was.get(key) ?? -1];
      return old === undefined ? value : /^shift [012]/.test(key) ? growth * old : old;
    });
  const zeros = new Float32Array(layout.size);
  return {
    wanted: layout.blank.slice(),
    single: layout.blank.slice(),
    shown: carried('shown', layout.blank),
    held: carried('held', layout.blank),
    change: carried('change', zeros),
    gap: carried('gap', zeros),
    drift: carried('drift', zeros),
  };
}
