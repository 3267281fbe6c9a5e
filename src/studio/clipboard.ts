import type { Studio } from './studio.ts';

/** It stands in for a copied motion, so that a picture that was copied earlier is not pasted in its place. */
const MOTION = 'A motion from AniMesh';
/** An SVG, a BVH or a TRC. */
const FILE_AS_TEXT = /^\s*(<(\?xml|svg|!--|!DOCTYPE svg)|HIERARCHY\b|PathFileType\b)/i;

/** Copy takes the selected creature's motion. Paste takes that, or a picture or any other file. */
export function listenToClipboard({ dialog, command }: Studio, signal: AbortSignal): void {
  const isForText = ({ target }: Event) =>
    (target instanceof HTMLInputElement && target.type === 'text') || dialog.value !== undefined;
  const onCopy = (event: ClipboardEvent) => {
    if (isForText(event) || getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', MOTION);
    command(({ editor }) => {
      editor.cancelGesture();
      editor.tools.copyMotion.copyWhole();
    });
  };
  const onPaste = (event: ClipboardEvent) => {
    if (isForText(event)) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    command(({ editor, open }) => {
      editor.cancelGesture();
      if (files.length > 0) open(files);
      else if (FILE_AS_TEXT.test(text)) open([new File([text], 'pasted')]);
      else if (text === MOTION || text === '') editor.tools.copyMotion.paste();
      else editor.say('Only a motion, a picture or a file can be pasted here.');
    });
  };
  addEventListener('copy', onCopy, { signal });
  addEventListener('paste', onPaste, { signal });
}
