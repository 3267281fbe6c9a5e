// Makes the creature of the ten-line examples. Run it with `npx tsx assets/make-example-creature.js`.
import { writeFileSync } from 'node:fs';
import { saveStage } from '../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../src/index.ts';
import { quadruped } from './doodles.ts';

const stage = createStage();
stage.add(modelFromStrokes(quadruped(), { fill: 0xf2a541 }));
writeFileSync(new URL('../examples/dog.animesh', import.meta.url), await saveStage(stage));
