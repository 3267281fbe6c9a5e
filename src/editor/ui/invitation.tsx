import type { ComponentChildren } from 'preact';
import type { EditorTexts } from '../texts.ts';

export function Invitation({ texts, children }: { texts: EditorTexts; children?: ComponentChildren }) {
  return (
    <div class="invitation">
      <svg viewBox="0 0 200 190" aria-hidden="true">
        <path d="M100 14c27 0 38 24 33 50 16-4 32-20 44-14s-10 34-40 44c5 22 4 38 10 68 2 14-24 18-28 2l-10-30h-18l-10 30c-4 16-30 12-28-2 6-30 5-46 10-68-28 6-46 22-51 8s28-32 55-38c-5-26 6-50 33-50z" />
        <path class="face" d="M88 46v5M112 46v5M87 66q13 13 26 0" />
      </svg>
      <h1>{texts.invitation}</h1>
      <p>{texts.invitationMore}</p>
      {children}
    </div>
  );
}
