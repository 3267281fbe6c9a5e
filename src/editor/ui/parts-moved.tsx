import type { Puppet } from '../../stage/puppet.ts';
import type { Track } from '../../stage/track.ts';
import type { Editor } from '../editor.ts';
import { bodyPartsOf, isInMask, withPartToggled } from '../timeline/body-parts.ts';

interface Props {
  editor: Editor;
  puppet: Puppet;
  /** Of one motion. They all get the same mask. */
  tracks: readonly Track[];
}

/** A switch for each part of the body. One that is off shows the motions below. */
export function PartsMoved({ editor: { timeline }, puppet, tracks }: Props) {
  const parts = bodyPartsOf(puppet);
  const mask = tracks[0]?.mask;
  return (
    <div class="takes parts" role="toolbar" aria-label="Parts that it moves">
      Moves:
      {parts.map((part) => (
        <button
          key={part.label}
          type="button"
          class="button"
          aria-pressed={isInMask(mask, part)}
          onClick={({ detail, currentTarget }) => {
            // After a click, Space is for playing.
            if (detail > 0) currentTarget.blur();
            timeline.edit(() => {
              for (const track of tracks) track.setLayer({ mask: withPartToggled(mask, parts, part) ?? null });
            });
          }}
        >
          {part.label}
        </button>
      ))}
    </div>
  );
}
