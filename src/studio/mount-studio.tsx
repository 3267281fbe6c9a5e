import { createBasics } from '../editor/basics.ts';
import { mount } from '../editor/mount.ts';
import type { Stage } from '../stage/stage.ts';
import { listenToClipboard } from './clipboard.ts';
import { loadWhenWanted } from './load-in-page.ts';
import { createStudio } from './studio.ts';
import { StudioView } from './studio-view.tsx';

/** Fills the page with the whole editor, which hears every key and keeps its projects in the browser's storage. */
export async function mountStudio(stage: Stage, signal = new AbortController().signal): Promise<void> {
  const basics = createBasics(stage);
  const studio = createStudio(basics, async () => {
    const { createRest } = await import('./rest.tsx');
    return () => createRest(basics, signal);
  });
  // Unbundled, the rest is hundreds of files, which would hold up the first save by seconds.
  if (import.meta.env.DEV) await studio.load();
  loadWhenWanted(studio, signal);
  listenToClipboard(studio, signal);
  const parts = () => studio.rest.value?.canvas;
  mount(document.body, studio, {
    view: <StudioView studio={studio} />,
    shortcuts: { plain: [], withControl: [] },
    keys: window,
    canvas: {
      rests: () => parts()?.rests() ?? false,
      screen: () => parts()?.screen?.(),
      afterFrame: (canvas, screen) => parts()?.afterFrame?.(canvas, screen),
      drawCamera: (pen, lookingThrough) => parts()?.drawCamera?.(pen, lookingThrough),
    },
    signal,
  }).catch(() => {
    // The editor has told the user.
  });
}
