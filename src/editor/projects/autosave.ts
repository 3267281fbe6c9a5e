// Keeps the stage in a store, soon after each change.
import { signal } from '@preact/signals';
import { AniMeshError } from '../../errors.ts';
import type { PackedArrays } from '../../formats/project/write-project.ts';
import { writeProject } from '../../formats/project/write-project.ts';
import { contentsOf } from '../../stage/contents.ts';
import { coreOf } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import type { ProjectCard, ProjectStore, ProjectView } from './store.ts';

/** A burst of edits is saved as one, and there is time left to write it within the second. */
const WAIT_MILLISECONDS = 250;

/** Which stored project the stage is, and the revision that it was last in step with. */
export type Home = Pick<ProjectCard, 'id' | 'revision'>;

/** `randomUUID` is missing on pages that are not secure. */
const newHome = (): Home => ({ id: crypto.getRandomValues(new Uint32Array(3)).join('-'), revision: 0 });

export function viewOf({ viewport, puppets, selected }: Context): ProjectView {
  return {
    ...viewport.ownView(),
    tilt: viewport.tilt.value,
    selected: selected.value ? puppets.value.indexOf(selected.value) : 0,
  };
}

export function createAutosave(context: Context, store: ProjectStore) {
  const { stage, projectName } = context;
  /** Undefined until there is something to keep. */
  const home = signal<Home | undefined>(undefined);
  /** Why the last save failed. */
  const trouble = signal<string | undefined>(undefined);
  const packed: PackedArrays = new WeakMap();
  let [unsaved, writing] = [false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();

  const pending = () => writing || (unsaved && (home.value !== undefined || stage.puppets.length > 0));

  async function write(): Promise<void> {
    if (!pending()) return;
    [unsaved, writing] = [false, true];
    try {
      const bytes = writeProject(contentsOf(stage), packed);
      const view = viewOf(context);
      const writeTo = async ({ id, revision }: Home): Promise<boolean> => {
        const card = { id, revision: revision + 1, name: projectName.value, modified: Date.now(), view };
        const written = await store.write(card, bytes);
        if (written) home.value = { id, revision: card.revision };
        return written;
      };
      if (!(await writeTo(home.value ?? newHome()))) {
        projectName.value = `${projectName.value} (copy)`;
        await writeTo(newHome());
        context.say(`Another tab has changed this project, so yours goes on as “${projectName.value}”.`);
      }
      trouble.value = undefined;
    } catch (error) {
      unsaved = true;
      trouble.value = causeOf(error);
    }
    writing = false;
  }

  /** Resolves once all changes so far are stored, or have failed to be. */
  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    queue = queue.then(write);
    return queue;
  }

  function onChange(): void {
    unsaved = true;
    // A gesture announces itself again as it ends, and its steps between are not worth keeping.
    if (!coreOf(stage).history.open) timer ??= setTimeout(flush, WAIT_MILLISECONDS);
  }
  const stopListening = stage.onChange(onChange);
  // The first creature is drawn before this has loaded.
  if (stage.puppets.length > 0) onChange();

  return {
    home,
    trouble,
    flush,
    /** Whether there are changes that are not stored yet. */
    pending,
    /** After the stage's contents were replaced. Without a home they are new, and are saved as a project of their own. */
    startFrom(stored: Home | undefined) {
      [home.value, trouble.value, unsaved] = [stored, undefined, !stored];
    },
    dispose() {
      stopListening();
      void flush();
    },
  };
}

function causeOf(error: unknown): string {
  if (error instanceof AniMeshError) return `${error.message}.`;
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "The browser's storage is full."
    : "This browser won't let AniMesh store anything.";
}
