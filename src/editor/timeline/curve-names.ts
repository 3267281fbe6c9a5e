// Words for what a curve moves.
import type { KeyProperty } from '../../../components/values/curve.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { bodyPartsOf } from './body-parts.ts';

const WORDS: Partial<Record<KeyProperty, string>> = {
  position: 'Position',
  turn: 'Turn',
  size: 'Size',
  colour: 'Colour',
  opacity: 'Opacity',
  paint: 'Paint',
  along: 'Along the path',
  weight: 'Weight',
  'camera.position': 'Camera position',
  'camera.zoom': 'Camera zoom',
  'camera.tilt': 'Camera tilt',
  'camera.fov': 'Camera lens',
  'camera.along': 'Camera on its path',
  'light.position': 'Light position',
  'light.colour': 'Light colour',
  'light.lamp': 'Sun or lamp',
};

/** Every joint with words that no other has, such as "Arm 2, bone 1": the root, and then each part from its end inward. */
export function namedJoints(puppet: Puppet): { name: string; part: string; words: string }[] {
  const [root] = puppet.model.skeleton;
  const joints = bodyPartsOf(puppet).flatMap(({ label, bones }) =>
    bones
      .filter((name) => name !== root.name)
      .map((name, i, own) => ({ name, part: label, words: own.length === 1 ? label : `${label}, bone ${i + 1}` }))
      .reverse(),
  );
  return [{ name: root.name, part: 'Whole body', words: 'Whole body' }, ...joints];
}

export function curveLabel(property: KeyProperty, name: string | undefined, puppet?: Puppet): string {
  if (property === 'morph') return `Shape: ${name}`;
  if (puppet && name !== undefined && (property === 'joint' || property === 'pin')) {
    const { part = name, words = name } = namedJoints(puppet).find((joint) => joint.name === name) ?? {};
    return property === 'pin' ? `Pin: ${part}` : words;
  }
  return WORDS[property] ?? property;
}
