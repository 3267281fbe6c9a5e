// Ties the projects to the page: its storage, its tab, and its end.
import type { Editor } from '../editor.ts';
import { createProjects, type Projects, type TabMemory } from './projects.ts';
import { openProjectStore } from './store.ts';

const KEY = 'animesh.project';

/** A browser that blocks storage throws at the mere mention of it. The tab then forgets, as a new one does. */
function quietly<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const tab: TabMemory = {
  recall: () => quietly((storage) => storage.getItem(KEY) ?? undefined),
  remember: (id) => quietly((storage) => storage.setItem(KEY, id)),
};

/** `resumed` settles once the last project is back, or has turned out not to be there. */
export function keepProjects(editor: Editor, signal: AbortSignal): { projects: Projects; resumed: Promise<void> } {
  const projects = createProjects(editor, openProjectStore(), tab);
  const saveNow = () => {
    editor.stopTake();
    void projects.flush();
  };
  document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal });
  addEventListener('pagehide', saveNow, { signal });
  const beforeLeaving = (event: Event) => {
    saveNow();
    // A write that has begun is likely to end, but nothing can wait for it here.
    if (projects.pending()) event.preventDefault();
  };
  addEventListener('beforeunload', beforeLeaving, { signal });
  signal.addEventListener('abort', projects.dispose);
  return { projects, resumed: projects.resume() };
}
