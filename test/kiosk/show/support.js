// A keeper in memory, and creatures to put in it. It serves Node and the browser alike.
import { signal } from '@preact/signals';
import { doodles } from '../../../assets/doodles.ts';
import { saveStage } from '../../../src/formats/project/write-project.ts';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/starters/starter-motion.ts';

export function fakeKeeper(settings = {}) {
  const files = new Map();
  const keeper = {
    settings: signal({ volume: 0.7, paradeSize: 12, ...settings }),
    gallery: signal([]),
    faults: [],
    asides: [],
    add(bytes, approved = true) {
      const kept = { id: `kept-${files.size}`, made: files.size, approved };
      files.set(kept.id, bytes);
      keeper.gallery.value = [...keeper.gallery.value, kept];
      return kept;
    },
    remove(id) {
      keeper.gallery.value = keeper.gallery.value.filter((kept) => kept.id !== id);
    },
    change(wanted) {
      keeper.settings.value = { ...keeper.settings.value, ...wanted };
    },
    load: async (id) => files.get(id),
    setAside(id) {
      keeper.asides.push(id);
      keeper.remove(id);
    },
    log: (error) => keeper.faults.push(String(error)),
  };
  return keeper;
}

/** Each dancer is a doodle's name, a motion's, and the point at which its feet stand. */
export function stageOf(...dancers) {
  const stage = createStage();
  for (const [doodle, motion, [x, y], scale = 1.4] of dancers) {
    const strokes = doodles[doodle]();
    const foot = Math.max(...strokes.flat().map((point) => point[1]));
    const placed = strokes.map((stroke) =>
      stroke.map(([across, down]) => [x + scale * across, y + scale * (down - foot)]),
    );
    const puppet = stage.add(modelFromStrokes(placed));
    puppet.play(starterMotion(motion, puppet));
  }
  return stage;
}

export const fileOf = (...dancers) => saveStage(stageOf(...dancers));
export { saveStage };
