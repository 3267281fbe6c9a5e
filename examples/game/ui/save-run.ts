// A run as a file. This module, and the encoders with it, load when the first file is asked for.
import { type Recording, type Stage, stageFromRecording } from 'animesh';
import { saveStage, writeGif } from 'animesh/formats';
import { Rectangle } from 'pixi.js';
import { FINISH } from '../rules/level.ts';
import type { Scene } from '../scene/scene.ts';
import { say } from './page.ts';

/** A GIF shows the last stretch and the dance. The whole run would be tens of megabytes. */
const GIF = { seconds: 7, size: 400, fps: 20 };
/** More of the level than anyone can cover in that time. */
const LAST_STRETCH = new Rectangle(FINISH - 3300, -1000, 4000, 1300);

/** The stage has a space of its own. The camera's first and last places are known in both, and so relate the two. */
function putLevelBehind(stage: Stage, { camera, seconds }: Recording, scene: Scene): void {
  if (!camera) return;
  const [start, end] = [0, seconds].map((time) => {
    stage.seek(time);
    return stage.scene.camera.frame().centre;
  });
  const scale = (end[0] - start[0]) / (camera.x[camera.x.length - 1] - camera.x[0]);
  const [left, right] = [LAST_STRETCH.left, LAST_STRETCH.right].map((x) => start[0] + scale * (x - camera.x[0]));
  const [top, bottom] = [LAST_STRETCH.top, LAST_STRETCH.bottom].map((y) => start[1] + scale * (y - camera.y[0]));
  const { width, height, pixels } = scene.photograph(LAST_STRETCH);
  const picture = { width, height, data: new Uint8Array(pixels.buffer), box: { left, top, right, bottom } };
  stage.scene.setBackdrop({ picture });
}

function gifOf(stage: Stage, recording: Recording, scene: Scene): Promise<Uint8Array> {
  putLevelBehind(stage, recording, scene);
  return writeGif(stage, {
    from: Math.max(0, recording.seconds - GIF.seconds),
    to: recording.seconds,
    size: GIF.size,
    fps: GIF.fps,
    shadow: false,
    onProgress: (share) => say('notice', `Saving… ${Math.round(100 * share)}%`),
  });
}

export async function saveRun(recording: Recording, type: string, scene: Scene): Promise<void> {
  const stage = stageFromRecording(recording);
  const bytes = type === 'gif' ? await gifOf(stage, recording, scene) : await saveStage(stage);

  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  link.download = `crayon-hills.${type}`;
  link.click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
