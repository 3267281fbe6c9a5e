import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MiniEditor } from './mini-editor.ts';

/** In pixels: the Move tool's handles stand about this far above a creature. */
const HANDLES = 22;

/**
 * Keeps the creatures in the free strip between the bars, when the editor's size changes or a tool brings its options
 * up. Returns the ref for the element that fills that strip.
 */
export function useRoom(editor: MiniEditor) {
  const strip = useRef<HTMLDivElement>(null);
  const { sight, viewport } = editor;
  const [size, tool] = [viewport.size.value, editor.tool.value];
  const fitted = useRef(size);
  useLayoutEffect(() => {
    if (!strip.current) return;
    const { offsetTop, offsetHeight } = strip.current;
    viewport.covered.value = [offsetTop + (tool === 'move' ? HANDLES : 0), size[1] - offsetTop - offsetHeight];
    if (size !== fitted.current) sight.fit();
    else if (sight.isWhole()) sight.bringBack();
    fitted.current = size;
  }, [size, tool]);
  return strip;
}
