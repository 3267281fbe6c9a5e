// Skinning on the CPU against three.js's, of the same vertices with the same weights.
import { Bone, BufferAttribute, BufferGeometry, Skeleton, SkinnedMesh, Vector3 } from 'three';
import { range } from '../../../systems/kinematics/scalar.ts';
import { shareFlatMemory } from '../../../systems/simd/skin-flat.ts';
import { skinFlat } from '../../../systems/skinning/skin-flat.ts';
import { skinVertices } from '../../../systems/skinning/skin-vertices.ts';
import { MODEL, ourCrowd, PUPPETS, withoutWebAssembly } from '../crowds.js';
import { figure, inTurns, ratio } from '../timing.js';

const VERTICES = 600;
/** Every vertex has four weights, the most that it can. */
const PART = {
  ...MODEL.parts[0],
  positions: Float32Array.from(range(3 * VERTICES), (i) => 100 * Math.sin(i)),
  joints: Uint16Array.from(range(4 * VERTICES), (slot) => (Math.floor(slot / 80) + (slot % 4)) % MODEL.skeleton.length),
  weights: Float32Array.from(range(4 * VERTICES), (slot) => (1 + (slot % 4)) / 10),
};
const outputs = () => range(PUPPETS).map(() => new Float32Array(3 * VERTICES));

function ourSkinning(stage) {
  // A crowd's WebAssembly memory gets its size in the first steps.
  for (const _ of range(30)) stage.advance(1 / 60);
  const { world } = stage;
  const outs = outputs();
  return () => {
    for (const [p, puppet] of world.puppets.entries()) skinVertices(world, puppet, PART, outs[p]);
  };
}

/** As the view for PixiJS 7 does, which also swells a contour along the normals and finds what is mirrored. */
function flatSkinning(skinnerOf) {
  const rows = Float32Array.from(range(12 * MODEL.skeleton.length), Math.sin);
  const skinners = range(PUPPETS).map(() => {
    const [vertices, depths, hands] = [
      new Float32Array(4 * VERTICES),
      new Float32Array(VERTICES),
      new Int8Array(VERTICES),
    ];
    return skinnerOf({ ...PART, normals: PART.positions, swell: 2, vertices, depths, hands });
  });
  return () => {
    for (const skin of skinners) skin(rows, PART.positions);
  };
}

function threeSkinning() {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(PART.positions, 3))
    .setAttribute('skinIndex', new BufferAttribute(PART.joints, 4))
    .setAttribute('skinWeight', new BufferAttribute(PART.weights, 4));
  const meshes = range(PUPPETS).map(() => {
    const mesh = new SkinnedMesh(geometry);
    const bones = MODEL.skeleton.map(() => new Bone());
    for (const [i, { parent }] of MODEL.skeleton.entries()) (bones[parent] ?? mesh).add(bones[i].translateX(20));
    mesh.bind(new Skeleton(bones));
    for (const bone of bones) bone.rotateZ(0.1);
    mesh.updateMatrixWorld();
    return mesh;
  });
  const [outs, point] = [outputs(), new Vector3()];
  return () => {
    for (const [p, mesh] of meshes.entries())
      for (let vertex = 0; vertex < VERTICES; vertex++)
        mesh.getVertexPosition(vertex, point).toArray(outs[p], 3 * vertex);
  };
}

export function measure() {
  const works = {
    ours: ourSkinning(ourCrowd()),
    plain: ourSkinning(withoutWebAssembly(ourCrowd)),
    flat: flatSkinning(shareFlatMemory()),
    plainFlat: flatSkinning((skin) => (rows, positions) => skinFlat(skin, rows, positions)),
    three: threeSkinning(),
  };
  const { ours, plain, flat, plainFlat, three } = inTurns(works, { rounds: 20, calls: 2 });
  return [
    figure(`${PUPPETS} puppets of ${VERTICES} vertices`, ours),
    figure('the same without WebAssembly', plain),
    figure('the same in three.js', three),
    ratio("three.js's time over ours, aim 15", three, ours, { isGain: true }),
    ratio('the gain from SIMD', plain, ours, { isGain: true }),
    figure('with contours, for PixiJS 7', flat),
    ratio("three.js's time over that, aim 15", three, flat, { isGain: true }),
    ratio('the gain from SIMD in that', plainFlat, flat, { isGain: true }),
  ];
}
