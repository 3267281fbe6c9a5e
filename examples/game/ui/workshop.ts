// The embedded editor. It is loaded when it is first opened.
import type { Model, Puppet } from 'animesh';
import type { EditorTool, MountedEditor } from 'animesh/editor';
import { NO_TALENTS } from '../rules/talents.ts';
import { measure } from '../scene/hero.ts';
import { element, say } from './page.ts';
import { showTalents } from './score.ts';

/** The first tool is in hand when it opens. */
const DRAWING: EditorTool[] = ['draw', 'paint', 'grow', 'lengthen', 'cut', 'move', 'undo'];
const REMODELLING: EditorTool[] = ['grow', 'lengthen', 'cut', 'move', 'paint', 'draw', 'undo'];

const texts = {
  done: 'Run!',
  invitation: 'Draw your hero',
  growHint: 'Draw a line out of the body: down for a leg, forward for an arm, back for a tail.',
};

interface Outcome {
  /** The new body, unless nothing was changed or it was cancelled. */
  readonly made?: Puppet | undefined;
  /** Whether it was left by Run! */
  readonly runs: boolean;
}

export function createWorkshop(host: HTMLElement) {
  let editor: MountedEditor | undefined;
  let [leaving, pressed] = [false, false];
  const rate = (body?: Model | Puppet) => showTalents(body ? measure(body) : NO_TALENTS);

  /** Goes back, and keeps what was drawn. Only Cancel throws it away. */
  function leave(): void {
    leaving = true;
    editor?.commit();
  }

  // The editor keeps its keys to itself, so this listens on the way down. During a stroke, Escape is the editor's.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || pressed) return;
    event.stopPropagation();
    leave();
  }
  function onPointer({ type }: PointerEvent): void {
    pressed = type === 'pointerdown';
  }
  host.addEventListener('keydown', onKeyDown, true);
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) addEventListener(type, onPointer, true);

  return {
    async open(body: Model | Puppet | undefined): Promise<Outcome> {
      rate(body);
      const { mountEditor } = await import('animesh/editor');
      say('notice', '');
      leaving = false;
      return new Promise<Outcome>((resolve, reject) => {
        editor = mountEditor(host, {
          open: body,
          tools: body ? REMODELLING : DRAWING,
          texts,
          onChange({ puppet, stage }) {
            rate(puppet);
            element('apart').hidden = stage.puppets.length < 2;
          },
          onCommit: ({ puppet, stage }) => resolve({ made: stage.canUndo ? puppet : undefined, runs: !leaving }),
          onCancel: () => resolve({ runs: false }),
        });
        editor.ready.then(() => editor?.focus(), reject);
      }).finally(() => {
        editor?.dispose();
        editor = undefined;
        element('apart').hidden = true;
      });
    },
    leave,
  };
}
