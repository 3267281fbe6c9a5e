import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { biped } from '../../../assets/doodles.ts';
import { STARTER_NAMES } from '../../motion/starters/starter-motion.ts';
import { modelFromStrokes } from '../../sketch/model-from-strokes.ts';
import { stateOf } from '../../stage/puppet.ts';
import type { Editor } from '../editor.ts';
import { runThumbnails } from '../thumbnails/run-thumbnails.ts';
import { useRoomAbove } from './panel-room.ts';
import './gallery.css';

/** An open timeline lies higher, and makes the room itself. */
function RoomAbove({ editor, strip }: { editor: Editor; strip: RefObject<HTMLElement | null> }) {
  useRoomAbove(editor, strip);
  return null;
}

function Strip({ editor }: { editor: Editor }) {
  const gallery = editor.tools.starters;
  const strip = useRef<HTMLDivElement>(null);
  const puppet = editor.puppets.value.find((other) => other === editor.selected.value);
  // On empty paper a bear shows what there is to look forward to.
  const standIn = useMemo(
    () => (puppet ? undefined : { model: modelFromStrokes(biped()), offsets: new Map() }),
    [!puppet],
  );
  const shape = puppet ? stateOf(puppet) : standIn;
  useEffect(
    () => shape && runThumbnails(shape, [...(strip.current?.querySelectorAll('canvas') ?? [])]),
    [shape?.model, shape?.offsets],
  );
  useEffect(() => gallery.endTrial, [gallery]);
  return (
    <div class="gallery" ref={strip}>
      {!editor.timeline.open.value && <RoomAbove editor={editor} strip={strip} />}
      {STARTER_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          class="button starter"
          aria-pressed={gallery.chosen.value === name}
          // A finger does not hover, and a button that it focuses has been chosen already.
          onPointerEnter={({ pointerType, buttons }) => pointerType !== 'touch' && !buttons && gallery.tryOn(name)}
          onPointerLeave={gallery.endTrial}
          onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && gallery.tryOn(name)}
          onBlur={gallery.endTrial}
          onClick={(event) => {
            // After a click, Space is for panning.
            if (event.detail > 0) event.currentTarget.blur();
            editor.cancelGesture();
            gallery.choose(name);
          }}
        >
          <canvas />
          {name[0].toUpperCase() + name.slice(1)}
        </button>
      ))}
    </div>
  );
}

/** The starter motions, each played by a small copy of the selected creature. */
export function Gallery({ editor }: { editor: Editor }) {
  return editor.tool.value === 'starters' ? <Strip editor={editor} /> : null;
}
