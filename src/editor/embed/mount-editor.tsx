import { checkFlag } from '../../check-values.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { mount } from '../mount.ts';
import type { EditorOptions, MountedEditor } from './api.ts';
import { keepInside } from './keep-inside.ts';
import { miniShortcuts } from './mini-shortcuts.ts';
import { MiniView } from './mini-view.tsx';
import { watchForRest } from './resting.ts';
import { createSession, type Memory } from './session.ts';
import { createFrame } from './shadow.ts';

/**
 * Fills an element of the page with the editor. The element needs a height.
 *
 * @example
 * const editor = mountEditor(element, {
 *   open: hero,
 *   onCommit({ puppet }) { useAsHero(puppet); editor.dispose(); },
 *   onCancel: () => editor.dispose(),
 * });
 */
export const mountEditor = (host: HTMLElement | ShadowRoot, options: EditorOptions = {}): MountedEditor =>
  mountRemembering(host, options, {});

export function mountRemembering(
  host: HTMLElement | ShadowRoot,
  options: EditorOptions,
  memory: Memory,
): MountedEditor {
  if (typeof document === 'undefined') throw new AniMeshError('unsupported', 'The editor needs a browser');
  if (!(host instanceof HTMLElement || host instanceof ShadowRoot))
    throw badArgument('host', `must be an element of this page, but is ${String(host)}`);
  const mounted = new AbortController();
  const { signal } = mounted;
  const session = createSession(options, signal, memory);
  const { editor } = session;
  const frame = createFrame(host, signal);
  keepInside(frame, signal);
  const opened = options.open === undefined ? undefined : session.open(options.open);
  const shown = mount(frame, editor, {
    view: <MiniView session={session} />,
    shortcuts: miniShortcuts(editor),
    keys: frame,
    canvas: { rests: watchForRest(editor) },
    signal,
  });

  function checkMounted(): void {
    if (signal.aborted) throw new AniMeshError('gone', 'This editor has been disposed of. Mount a new one');
  }
  const whileMounted =
    <Arguments extends unknown[], Result>(call: (...given: Arguments) => Result) =>
    (...given: Arguments) => {
      checkMounted();
      return call(...given);
    };

  return {
    stage: editor.stage,
    ready: Promise.all([shown, opened]).then(() => {}),
    get playing() {
      return editor.playing.value;
    },
    set playing(playing) {
      checkMounted();
      checkFlag('playing', playing);
      editor.playing.value = playing;
    },
    open: async (creature) => whileMounted(session.open)(creature),
    commit: whileMounted(session.commit),
    cancel: whileMounted(session.cancel),
    focus: whileMounted(() => frame.focus({ preventScroll: true })),
    dispose: () => mounted.abort(),
  };
}
