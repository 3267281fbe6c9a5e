import type { Document, Node } from '@gltf-transform/core';
import type { Clip } from '../../../components/values/clip.ts';
import { addAccessor } from './add-accessor.ts';
import { convertPoints, convertUnits, type GltfSpace, relativeTo } from './gltf-space.ts';

/** A difference from the node's own value below this is rounding: a micrometre, or a ten-thousandth of a degree. */
const STILL = 1e-6;

/** `nodes` has one node for each joint of the clip's skeleton. Channels that stay at their node's value are left out. */
export function addAnimation(document: Document, clip: Clip, nodes: readonly Node[], space: GltfSpace): void {
  const curves = nodes.flatMap((node, i) => {
    const { rotation, translation } = clip.channels[i];
    const rest = clip.skeleton[i];
    const turns = onOneSide(convertUnits(rotation ?? rest.rotation, 4), node.getRotation());
    const places = convertPoints(translation ?? rest.translation, i === 0 ? space : relativeTo(space));
    return [
      { node, path: 'rotation', type: 'VEC4', values: turns, still: node.getRotation() },
      { node, path: 'translation', type: 'VEC3', values: places, still: node.getTranslation() },
    ] as const;
  });
  const moving = curves.filter(({ values, still }) =>
    values.some((value, i) => Math.abs(value - still[i % still.length]) > STILL),
  );

  const animation = document.createAnimation(clip.name);
  const times = Float32Array.from({ length: clip.frameCount }, (_, frame) => frame / clip.fps);
  const input = addAccessor(document, 'SCALAR', times);
  // An animation must have a channel, even if nothing moves.
  for (const { node, path, type, values, still } of moving.length ? moving : curves.slice(0, 1)) {
    const everyFrame = Float32Array.from(
      { length: clip.frameCount * still.length },
      (_, i) => values[i % values.length],
    );
    const sampler = document
      .createAnimationSampler()
      .setInput(input)
      .setOutput(addAccessor(document, type, everyFrame));
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  }
}

/** Some importers interpolate quaternions one component at a time, and would spin where one changes its sign. */
function onOneSide(rotations: Float32Array, first: readonly number[]): Float32Array {
  for (let at = 0; at < rotations.length; at += 4) {
    let dot = 0;
    for (let i = 0; i < 4; i++) dot += rotations[at + i] * (at ? rotations[at - 4 + i] : first[i]);
    if (dot < 0) for (let i = 0; i < 4; i++) rotations[at + i] *= -1;
  }
  return rotations;
}
