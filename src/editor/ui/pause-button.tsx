import { Pause, Play } from 'lucide-preact';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

/** The timeline has its own. */
export function PauseButton({ editor: { timeline, playing, puppets } }: { editor: Editor }) {
  if (timeline.open.value || (playing.value && puppets.value.length === 0)) return null;
  return (
    <span class="pause">
      <Button
        icon={playing.value ? Pause : Play}
        label={playing.value ? 'Pause' : 'Play'}
        tone={playing.value ? undefined : 'lit'}
        onClick={timeline.togglePlaying}
      />
    </span>
  );
}
