import { Eye, EyeOff } from 'lucide-preact';
import type { SoundTrack } from '../../../stage/sound/sound-track.ts';
import type { Track } from '../../../stage/track.ts';
import type { Editor } from '../../editor.ts';
import type { Command } from './command.ts';

export const muteCommand = ({ timeline }: Editor, track: Track | SoundTrack): Command => ({
  icon: track.muted ? EyeOff : Eye,
  label: 'Mute',
  about: 'Mute: keep it, but do not play it',
  shortcut: 'Shift+M',
  pressed: track.muted,
  onClick: () => timeline.edit(() => track.setMuted(!track.muted)),
});
