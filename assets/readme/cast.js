// The README's first picture: creatures that the library makes, as a GIF that it exports. Runs in the page.
import { writeGif } from '../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import { starterMotion } from '../../src/motion/index.ts';
import { boxOfVertices } from '../../systems/kinematics/box.ts';
import { biped, octopus } from '../doodles.ts';
import { cat } from '../scenes/cat.ts';
import { frogman } from '../scenes/frogman.ts';
import { mantis } from '../scenes/mantis.ts';

const SECONDS = 3.6;
const GAP = 70;

const dancer = (strokes, fill, motion) => (stage) => {
  const puppet = stage.add(modelFromStrokes(strokes, { fill }));
  puppet.play(starterMotion(motion, puppet));
  return puppet;
};

export function exportCast() {
  const stage = createStage();
  let x = 0;
  for (const add of [mantis, dancer(biped(), 0x9cc5f0, 'dance'), frogman, dancer(octopus(), 0xf2a0c4, 'jump'), cat]) {
    const puppet = add(stage);
    // Whole rounds of each motion fill the picture's time, so that it loops.
    for (const track of puppet.tracks)
      track.retime({
        speed: (track.speed * track.seconds * Math.max(1, Math.round(SECONDS / track.seconds))) / SECONDS,
      });
    const poses = [0, 1, 2, 3, 4, 5].map((moment) => {
      stage.seek((moment * SECONDS) / 6);
      return puppet.mesh().positions;
    });
    const { left, right, bottom } = boxOfVertices(...poses);
    puppet.move([x - left, -bottom]);
    x += right - left + GAP;
  }
  return writeGif(stage, { size: 880, fps: 16.67, from: 0, to: SECONDS });
}
