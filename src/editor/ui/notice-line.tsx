import { X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { Context } from '../context.ts';
import { Button } from './button.tsx';
import { isByTouch } from './device.ts';

/** A hint goes away by itself. A problem stays until it has been dealt with. */
const HINT_MILLISECONDS = 6000;

const inWordsOfPointer = (hint: string | undefined) =>
  isByTouch() ? hint?.replace(/\bclick\b/g, 'tap').replace(/\bClick\b/g, 'Tap') : hint;

interface NoticeLineProps {
  editor: Context;
  /** What it says while there is no notice. */
  hint: string | undefined;
  recording?: boolean;
  /** For someone who stands across the room. */
  far?: boolean;
}

export function NoticeLine({ editor, hint, recording, far }: NoticeLineProps) {
  const notice = editor.notice.value;
  const dismiss = () => {
    editor.notice.value = undefined;
  };
  useEffect(() => {
    const timer = notice?.kind === 'hint' ? setTimeout(dismiss, HINT_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return notice?.kind === 'problem' ? (
    <p class="card problem" role="alert">
      {notice.text}
      <Button icon={X} label={editor.texts.dismiss} onClick={dismiss} />
    </p>
  ) : (
    <p
      class={`hint ${recording ? 'recording' : ''} ${notice ? 'fresh' : ''} ${far ? 'far' : ''}`}
      role="status"
      aria-live={recording ? 'off' : 'polite'}
    >
      {inWordsOfPointer(notice?.text ?? hint)}
    </p>
  );
}
