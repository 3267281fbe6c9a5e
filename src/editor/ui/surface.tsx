import type { EditorTexts } from '../texts.ts';

/** What `mount` draws the stage in, and the pointer for those who have only keys. */
export function Surface({ texts }: { texts: EditorTexts }) {
  return (
    <>
      <div class="surface" role="img" aria-label={texts.stage} />
      <button type="button" class="key-pointer" aria-pressed="false" aria-label={texts.keyPointer} />
    </>
  );
}

/** In sight while that pointer has the focus. */
export const KeyPointerHint = ({ texts }: { texts: EditorTexts }) => (
  <p class="hint fresh for-keys" aria-hidden="true">
    {texts.keyPointer}
  </p>
);
