import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { AniMeshError } from '../errors.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';
import { type EditorTexts, filledIn, TEXTS } from './texts.ts';
import { createViewport, type Viewport } from './viewport.ts';

export interface Notice {
  readonly text: string;
  readonly kind: 'hint' | 'problem';
}

/** What all the parts of an editor share. None of it needs a DOM. */
export interface Context {
  readonly stage: Stage;
  readonly viewport: Viewport;
  readonly texts: EditorTexts;
  /** From back to front. It is a new array after every edit. */
  readonly puppets: ReadonlySignal<readonly Puppet[]>;
  /** The puppet that was last drawn or touched. The camera and dropped motions go to it. */
  readonly selected: ReadonlySignal<Puppet | undefined>;
  readonly notice: Signal<Notice | undefined>;
  /** What is asked of the user now, if anything: a `Dialog`, which closes by clearing this. */
  readonly dialog: Signal<VNode | undefined>;
  /** A card beside the stage, which leaves the creatures in view. It closes by clearing this. */
  readonly sidePanel: Signal<VNode | undefined>;
  /** What the user calls this project. Exports are named after it. */
  readonly projectName: Signal<string>;
  /** While it is false, the stage's clock stands still. */
  readonly playing: Signal<boolean>;
  /** Whether posing and sliders set keys at the stage's time. */
  readonly autoKey: Signal<boolean>;
  select(puppet: Puppet): void;
  say(text: string, kind?: Notice['kind']): void;
  /** Shows one of the library's errors to the user. Any other is a bug, and is thrown on. */
  report(error: unknown): void;
  /** Runs edits as one undo step. If one is refused, none is made, and the user is told why. */
  edit(edits: () => void): boolean;
}

export function createContext(stage: Stage, texts: EditorTexts = TEXTS): Context & { dispose(): void } {
  const puppets = signal(stage.puppets);
  const chosen = signal<Puppet | undefined>(undefined);
  const notice = signal<Notice | undefined>(undefined);
  const say: Context['say'] = (text, kind = 'hint') => {
    notice.value = { text, kind };
  };
  const report = (error: unknown) => {
    if (!(error instanceof AniMeshError)) throw error;
    const values = { reason: error.message };
    if (error.code === 'empty-drawing') say(filledIn(texts.tooLittleDrawn, values));
    else say(filledIn(texts.refused, values), 'problem');
  };
  return {
    stage,
    texts,
    viewport: createViewport(),
    puppets,
    selected: computed(() => puppets.value.find((puppet) => puppet === chosen.value) ?? puppets.value.at(-1)),
    notice,
    dialog: signal<VNode | undefined>(undefined),
    sidePanel: signal<VNode | undefined>(undefined),
    projectName: signal('My creatures'),
    playing: signal(true),
    autoKey: signal(true),
    select(puppet) {
      chosen.value = puppet;
    },
    say,
    report,
    edit(edits) {
      const gesture = stage.beginGesture();
      try {
        edits();
        gesture.commit();
        return true;
      } catch (error) {
        gesture.cancel();
        report(error);
        return false;
      }
    },
    dispose: stage.onChange(() => {
      puppets.value = stage.puppets;
    }),
  };
}
