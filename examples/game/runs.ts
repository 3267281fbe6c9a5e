// Records each run, and plays one back as a ghost.
import { createRecorder, type Recorder, type Recording } from 'animesh';
import { createGhost, type Ghost, type Player, type PlayerBody } from 'animesh/pixi';
import type { Container } from 'pixi.js';
import type { createCamera } from './scene/camera.ts';

export interface Run {
  readonly recording: Recording;
  readonly seconds: number;
}

export function createRuns(hero: Player<Container>, layer: Container, camera: ReturnType<typeof createCamera>) {
  let recorder: Recorder | undefined;
  let fastest: Run | undefined;

  function haunt(ghost: Ghost<Container> | undefined): void {
    runs.ghost?.destroy();
    runs.ghost = ghost;
    if (ghost) layer.addChildAt(ghost.view, layer.getChildIndex(hero.view));
    hero.view.visible = true;
  }

  const runs = {
    ghost: undefined as Ghost<Container> | undefined,
    last: undefined as Run | undefined,

    record() {
      recorder?.dispose();
      recorder = createRecorder([hero], { camera: () => ({ x: hero.view.x + 50, y: camera.level - 150, zoom: 1.5 }) });
    },
    /** The recorder followed the hero through every change of body. */
    keep(seconds: number) {
      if (!recorder) return;
      runs.last = { recording: recorder.stop(), seconds };
      if (!fastest || seconds < fastest.seconds) fastest = runs.last;
    },
    /** Puts the fastest run so far on the starting line. */
    raceGhost() {
      haunt(fastest && createGhost(fastest.recording));
      if (runs.ghost) runs.ghost.view.alpha = 0.45;
    },
    /** Shows the last run in the hero's place. Another body takes it over from where it is. */
    replay(body?: PlayerBody) {
      if (!runs.last) return;
      const from = hero.view.visible ? 0 : (runs.ghost?.time ?? 0);
      haunt(createGhost(runs.last.recording, { body, loop: true }));
      runs.ghost?.seek(from);
      hero.view.visible = false;
    },
    dismissGhost: () => haunt(undefined),
  };
  return runs;
}
