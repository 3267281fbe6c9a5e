// A paused stage that nobody touches is the same picture in every frame, and drawing it only drains the battery.
import type { Editor } from '../editor.ts';

/** Long enough for the view to finish a swing, and for eyes to settle. */
const AWAKE_MILLISECONDS = 1000;
/** A script can change a picture with no edit and no input, so even a still one is drawn this often. */
const GLANCE_MILLISECONDS = 500;

/** `rests` is asked once a frame, with the time in milliseconds. */
export function createWakefulness({ stage, playing, viewport, puppets, camera, tool, selected }: Editor) {
  const { pan, zoom, tilt, covered } = viewport;
  // The list of puppets is new after every edit.
  const watched = [puppets, selected, tool, pan, zoom, tilt, covered];
  const seen: unknown[] = [];
  let [touched, time] = [true, stage.time];
  let [changedAt, drawnAt] = [0, 0];
  return {
    wake() {
      touched = true;
    },
    rests(now: number): boolean {
      const live = playing.value || stage.world.liveTracks.length > 0 || camera.status.value !== 'off';
      if (touched || live || time !== stage.time) changedAt = now;
      for (let i = 0; i < watched.length; i++) {
        if (seen[i] !== watched[i].value) changedAt = now;
        seen[i] = watched[i].value;
      }
      touched = false;
      time = stage.time;
      if (now - changedAt > AWAKE_MILLISECONDS && now - drawnAt < GLANCE_MILLISECONDS) return true;
      drawnAt = now;
      return false;
    },
  };
}
