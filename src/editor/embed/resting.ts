import type { MiniEditor } from './mini-editor.ts';

/** Returns whether the picture is what it was at the last call: nothing plays, and nothing else has changed. */
export function watchForRest(editor: MiniEditor): () => boolean {
  const { stage, viewport, puppets, selected, tool, playing } = editor;
  let last: unknown[] = [];
  return () => {
    if (playing.value && puppets.value.length > 0) {
      last = [];
      return false;
    }
    const clock = puppets.value.length > 0 ? stage.time + stage.world.clock.between : 0;
    const view = [viewport.pan.value, viewport.zoom.value, editor.hover()?.screen];
    const now = [clock, ...view, puppets.value, selected.value, tool.value, editor.busy()];
    const same = now.every((value, i) => value === last[i]);
    last = now;
    return same;
  };
}
