import { useComputed } from '@preact/signals';
import { ChevronsLeftRight } from 'lucide-preact';
import type { Editor } from '../../editor.ts';
import { FRAME, secondsInWords } from '../../timeline/frames.ts';
import type { TrackRow } from '../../timeline/rows.ts';
import { anchorsOf, leverOf, stretchTo } from '../../timeline/track-edits.ts';
import { Button } from '../button.tsx';
import { Bar } from './bar.tsx';
import { soloCommand } from './edit-commands.ts';
import { followPointer, framesAsked } from './follow-pointer.ts';
import { Lane } from './lane.tsx';
import { muteCommand } from './mute-command.ts';
import { TrackPicture } from './track-picture.tsx';

interface Props {
  editor: Editor;
  row: TrackRow;
}

/** At the end of one round, or just beyond the handle that trims. */
function StretchHandle({ editor: { timeline }, row }: Props) {
  const lever = leverOf(row, timeline.view);
  if (!lever) return null;
  const { grip } = lever;
  const speed = `${Number(Math.abs(row.state.speed).toFixed(2))}× speed`;
  return (
    <div
      class="stretch"
      style={{ left: `${timeline.view.xOf(grip) + (grip === row.to ? 8 : -11)}px` }}
      role="slider"
      tabIndex={0}
      aria-label={`Length of ${row.label}`}
      aria-valuenow={row.seconds}
      aria-valuetext={`${secondsInWords(row.seconds)}, ${speed}`}
      title={`Drag to stretch (← →). Now ${speed}.`}
      onPointerDown={(press) => {
        const snap = timeline.snapper([grip]);
        followPointer(timeline, press, {
          move: (by, drag) => drag.show(() => stretchTo(row, lever, grip + snap([grip], by))),
        });
      }}
      onKeyDown={(event) => {
        const frames = framesAsked(event);
        if (frames) timeline.edit(() => stretchTo(row, lever, grip + frames * FRAME));
      }}
    >
      <ChevronsLeftRight aria-hidden="true" />
    </div>
  );
}

/** A track that plays once and is not trimmed keeps its first pose before it, and its last after. */
function Held({ editor, row: { track, from, to } }: Props) {
  const { xOf } = editor.timeline.view;
  const { span } = track;
  return (
    <>
      {span.from < from && <div class="held" style={{ left: 0, width: `${Math.max(0, xOf(from))}px` }} />}
      {span.to > to && <div class="held" style={{ left: `${Math.max(0, xOf(to))}px`, right: 0 }} />}
    </>
  );
}

export function TrackLane({ editor, row, colour }: Props & { colour?: string }) {
  const { timeline } = editor;
  const { id, track, label, note, from, to, silent } = row;
  // Rows are keyed by their id, so this one's never changes. Other rows are spared when the selection moves.
  const selected = useComputed(() => timeline.trackRow.value?.id === id).value;
  const onSelect = () => timeline.selectTrack(row);
  const head = (
    <>
      <button type="button" class="name" tabIndex={-1} title={`${label} ${note}`} onClick={onSelect}>
        {label} <small>{note}</small>
      </button>
      <Button {...muteCommand(editor, row.track)} label={`Mute ${label}`} />
      <Button {...soloCommand(editor, row)} label={`Solo ${label}`} />
    </>
  );
  return (
    <Lane {...{ editor, label, head, selected }}>
      <Held editor={editor} row={row} />
      <Bar
        {...{ editor, label, from, to, colour, selected, onSelect }}
        anchors={anchorsOf(row, timeline.view)}
        muted={silent}
        onMove={(by) => track.move(by)}
        onTrim={(ends) => track.trim(ends)}
        onRemove={() => track.remove()}
      >
        <TrackPicture editor={editor} row={row} />
      </Bar>
      {selected && <StretchHandle editor={editor} row={row} />}
    </Lane>
  );
}
