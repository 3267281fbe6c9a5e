// One small file of each kind that the studio opens, and some that it must refuse.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { octopus } from '../../../assets/doodles.ts';
import { saveStage, writeBvh } from '../../../src/formats/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { figureDocument, io } from '../../support/gltf.js';
import { photo } from '../../support/photos.js';
import { toneWav } from '../../support/tones.js';

/** Returns their paths. */
export async function writeFiles(folder) {
  const { stage, puppet } = stagedDoodle('biped');
  const walk = starterMotion('walk', puppet);
  puppet.play(walk);
  const good = {
    'walk.bvh': Buffer.from(writeBvh(walk)),
    'bear.animesh': await saveStage(stage),
    'figure.glb': await io.writeBinary(figureDocument()),
    'photo.jpg': jpeg.encode(photo({ crayon: [1, 0.9, 0.2] }), 90).data,
    'bean.svg': Buffer.from(
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40"><rect x="5" y="8" width="80" height="24" rx="12" fill="teal"/></svg>',
    ),
    'octopus.json': Buffer.from(JSON.stringify(octopus())),
    'tone.wav': toneWav(0.5),
  };
  const torn = ['walk.bvh', 'bear.animesh', 'figure.glb'].map((name) => [
    `torn ${name}`,
    good[name].subarray(0, good[name].length >> 1),
  ]);
  return [...Object.entries(good), ...torn, ['empty.mp4', ''], ['notes.txt', 'Buy crayons.']].map(([name, bytes]) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  });
}
