// Which project is on the stage: coming back to it, starting another, and the gallery of them.

import { effect, signal } from '@preact/signals';
import { EMPTY_SCENE } from '../../../components/values/scene.ts';
import { readProject } from '../../formats/project/read-project.ts';
import { type Contents, replaceContents } from '../../stage/contents.ts';
import { freshName } from '../../wording.ts';
import type { Context } from '../context.ts';
import { showAll } from '../room.ts';
import type { Snapshots } from '../snapshots.ts';
import { createAutosave, type Home, viewOf } from './autosave.ts';
import type { ProjectCard, ProjectStore } from './store.ts';

/** Panning and zooming are kept once they have rested this long, and the thumbnail is taken then. */
const REST_MILLISECONDS = 600;
const NOTHING: Contents = { time: 0, scene: EMPTY_SCENE, puppets: [] };

/** The project that this tab had, which outlasts a reload. The empty string is a new one. */
export interface TabMemory {
  recall(): string | undefined;
  remember(id: string): void;
}

export function createProjects(
  editor: Context & { snapshots: Snapshots; settle(): void; followCamera(): void },
  store: ProjectStore,
  tab: TabMemory,
) {
  const { stage, viewport, projectName } = editor;
  const autosave = createAutosave(editor, store);
  const cards = signal<readonly ProjectCard[]>([]);
  const firstName = projectName.value;
  const refresh = async () => {
    cards.value = await store.list().catch(() => []);
  };

  const stopWatching = effect(() => {
    const [id, view] = [autosave.home.value?.id, viewOf(editor)];
    if (id === undefined) return;
    tab.remember(id);
    const timer = setTimeout(async () => {
      const thumbnail = await editor.snapshots.take();
      // The card is a convenience. If it can't be written, the next save will tell the user why.
      if (autosave.home.value?.id === id)
        await store.amend(id, { view, ...(thumbnail && { thumbnail }) }).catch(() => undefined);
    }, REST_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  function show(contents: Contents, name: string, home?: Home): void {
    replaceContents(stage, contents);
    autosave.startFrom(home);
    projectName.value = name;
    editor.followCamera();
    tab.remember(home?.id ?? '');
  }

  /** Replaces the stage only in a moment at which all that is on it has been stored. */
  async function leave(replace: () => void): Promise<void> {
    do {
      editor.settle();
      await autosave.flush();
    } while (autosave.pending() && !autosave.trouble.value);
    if (!autosave.trouble.value || stage.puppets.length === 0) replace();
    else
      editor.say('This project is not saved, so it stays open. Download it, or make room under Projects.', 'problem');
  }

  const read = (id: string) => store.read(id).catch(() => undefined);

  function load({ card, bytes }: { card: ProjectCard; bytes: Uint8Array }): void {
    try {
      show(readProject(bytes, `The saved project “${card.name}”`), card.name, card);
      [viewport.pan.value, viewport.zoom.value, viewport.tilt.value] = [card.view.pan, card.view.zoom, card.view.tilt];
      if (stage.puppets[card.view.selected]) editor.select(stage.puppets[card.view.selected]);
    } catch (error) {
      editor.report(error);
    }
  }

  /** Numbered, if a stored project has it already. */
  const freeName = (wanted: string) =>
    freshName(
      wanted,
      cards.value.map(({ name }) => name),
    );

  return {
    cards,
    refresh,
    trouble: autosave.trouble,
    currentId: () => autosave.home.value?.id,
    flush: autosave.flush,
    pending: autosave.pending,
    /** Brings back this tab's project, or in a new tab the newest. Whatever is drawn meanwhile is not replaced. */
    async resume() {
      const remembered = tab.recall();
      await refresh();
      const id = remembered ?? cards.value.at(0)?.id;
      const stored = id ? await read(id) : undefined;
      if (stored && stage.puppets.length === 0 && !stage.canUndo) load(stored);
      if (autosave.home.value?.id !== id || !id) projectName.value = freeName(firstName);
    },
    async open(id: string) {
      const stored = await read(id);
      if (stored) await leave(() => load(stored));
    },
    /** With contents from a file, or empty. */
    async start(contents = NOTHING, name = firstName) {
      await refresh();
      await leave(() => {
        show(contents, freeName(name));
        showAll(editor);
      });
      await autosave.flush();
    },
    async rename(id: string, name: string) {
      if (id === autosave.home.value?.id) projectName.value = name;
      await store.amend(id, { name }).catch(() => editor.say("The name couldn't be stored.", 'problem'));
      await refresh();
    },
    /** As it was stored, even if it can't be opened. */
    bytesOf: async (id: string) => (await store.read(id))?.bytes,
    async remove(id: string) {
      await autosave.flush();
      if (id === autosave.home.value?.id) show(NOTHING, firstName);
      await store.remove(id).catch(() => editor.say("The project couldn't be deleted.", 'problem'));
      // There may be room now for a save that failed.
      await autosave.flush();
      await refresh();
    },
    dispose() {
      stopWatching();
      autosave.dispose();
    },
  };
}

export type Projects = ReturnType<typeof createProjects>;
