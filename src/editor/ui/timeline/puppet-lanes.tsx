import { Fragment } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cssColour } from '../../../wording.ts';
import type { Editor } from '../../editor.ts';
import { type PuppetRows, timesIn } from '../../timeline/rows.ts';
import { GroupLane } from './group-lane.tsx';
import { KeyLane } from './key-lane.tsx';
import { TrackLane } from './track-lane.tsx';

interface GroupProps {
  editor: Editor;
  rows: PuppetRows;
  label: string;
  selected: boolean;
}

function Group({ editor, rows, label, selected }: GroupProps) {
  const { puppet, tracks } = rows;
  /** Until it is folded or unfolded by hand, it is open while it is selected. */
  const [wanted, setWanted] = useState<boolean | undefined>(undefined);
  const open = wanted ?? selected;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!selected || open === wanted) return;
    setWanted(undefined);
    element.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const fill = rows.state.model.parts[0]?.paint.fill;
  const colour = fill === undefined ? undefined : cssColour(fill);
  const onToggle = () => {
    setWanted(!open);
    if (!open) editor.select(puppet);
  };
  return (
    <div ref={element}>
      <GroupLane {...{ editor, label, colour, open, onToggle }} times={timesIn(tracks)} />
      {open &&
        tracks.map((row) => (
          <Fragment key={row.id}>
            <TrackLane {...{ editor, row, colour }} />
            {row.curves.map((curve) => (
              <KeyLane key={curve.id} editor={editor} row={curve} />
            ))}
          </Fragment>
        ))}
    </div>
  );
}

export function PuppetLanes({ editor }: { editor: Editor }) {
  const groups = editor.timeline.rows.puppets.value;
  return (
    <>
      {groups.map((rows, index) => (
        <Group
          key={rows.puppet.id}
          {...{ editor, rows }}
          label={groups.length > 1 ? `Creature ${index + 1}` : 'Creature'}
          selected={rows.puppet === editor.selected.value}
        />
      ))}
    </>
  );
}
