// What can be done to the selected sound track or cue, with the buttons and keys of a motion's track.
import { Copy, Repeat2, Scissors, Star, Trash2 } from 'lucide-preact';
import type { SoundTrack } from '../../../stage/sound/sound-track.ts';
import type { Editor } from '../../editor.ts';
import type { Command } from '../timeline/command.ts';
import { muteCommand } from '../timeline/mute-command.ts';

export const soloSoundCommand = ({ timeline }: Editor, track: SoundTrack): Command => ({
  icon: Star,
  label: 'Solo',
  about: 'Solo: play only this of the sound tracks',
  shortcut: 'Shift+S',
  pressed: track.solo,
  onClick: () => timeline.edit(() => track.setSolo(!track.solo)),
});

export function soundCommands(editor: Editor): Command[] {
  const { sounds, stage, timeline } = editor;
  const { cue, track } = sounds.selected.value;
  const change = (edit: () => void) => () => timeline.edit(edit);
  if (cue) return [{ icon: Trash2, label: 'Remove the cue', shortcut: 'Delete', onClick: change(cue.remove) }];
  if (!track) return [];
  return [
    {
      icon: Scissors,
      label: 'Split',
      about: 'Split it at the playhead',
      shortcut: '/',
      onClick: change(() => sounds.select(track.split(timeline.snap(stage.time)).id)),
    },
    {
      icon: Repeat2,
      label: 'Repeat',
      about: 'Repeat it once more',
      shortcut: 'Shift+E',
      onClick: change(() => {
        track.repeat(track.rounds + 1);
        // The new round may lie in a row that is out of sight, and selecting it scrolls there.
        sounds.select(Math.max(...stage.sound.tracks.map(({ id }) => id)));
      }),
    },
    { icon: Copy, label: 'Duplicate', shortcut: 'Shift+D', onClick: change(() => sounds.select(track.duplicate().id)) },
    muteCommand(editor, track),
    soloSoundCommand(editor, track),
    { icon: Trash2, label: 'Remove the track', shortcut: 'Delete', onClick: change(track.remove) },
  ];
}
