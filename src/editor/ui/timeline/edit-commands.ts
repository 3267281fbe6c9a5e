// What can be done to the selected track, key or sound.
import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  Copy,
  DiamondPlus,
  Infinity as Endless,
  Layers,
  Repeat2,
  Scissors,
  Star,
  Trash2,
} from 'lucide-preact';
import type { Editor } from '../../editor.ts';
import { addKey, removeKey, selectedKeyOf } from '../../timeline/key-edits.ts';
import type { CurveRow, TrackRow } from '../../timeline/rows.ts';
import { duplicateTrack, raiseTrack, repeatTrack, setEndless, splitTrack } from '../../timeline/track-edits.ts';
import { soundCommands } from '../sound/sound-commands.ts';
import type { Command } from './command.ts';
import { muteCommand } from './mute-command.ts';

export const soloCommand = ({ timeline }: Editor, { track }: TrackRow): Command => ({
  icon: Star,
  label: 'Solo',
  about: 'Solo: play only this on its creature',
  shortcut: 'Shift+S',
  pressed: track.solo,
  onClick: () => timeline.edit(() => track.setSolo(!track.solo)),
});

function trackCommands(editor: Editor, row: TrackRow): Command[] {
  const { timeline, stage } = editor;
  const { track, puppet, index, from, to, seconds } = row;
  const endless = !Number.isFinite(from) && !Number.isFinite(to);
  const change = (edit: () => void) => () => timeline.edit(edit);
  return [
    {
      icon: Layers,
      label: 'Layer',
      about: 'Layer: how it mixes with the tracks below, and which parts it moves',
      shortcut: 'Shift+L',
      pressed: timeline.showsLayer.value,
      onClick() {
        timeline.showsLayer.value = !timeline.showsLayer.value;
      },
    },
    {
      icon: Scissors,
      label: 'Split',
      about: 'Split it at the playhead',
      shortcut: '/',
      onClick: () => splitTrack(timeline, row, timeline.snap(stage.time)),
    },
    {
      icon: Repeat2,
      label: 'Repeat',
      about: 'Repeat it once more',
      shortcut: 'Shift+E',
      disabled: seconds === 0 || !Number.isFinite(to - from),
      onClick: () => repeatTrack(timeline, row),
    },
    {
      icon: Endless,
      label: 'For ever',
      about: 'Play it for ever, or just once',
      shortcut: 'Shift+F',
      pressed: endless,
      onClick: () => setEndless(timeline, row, !endless, stage.time),
    },
    {
      icon: ArrowLeftRight,
      label: 'Backwards',
      about: 'Play it backwards',
      shortcut: 'Shift+B',
      pressed: track.reversed,
      onClick: change(() => track.reverse()),
    },
    { icon: Copy, label: 'Duplicate', shortcut: 'Shift+D', onClick: () => duplicateTrack(timeline, row) },
    muteCommand(editor, row.track),
    soloCommand(editor, row),
    {
      icon: ArrowUp,
      label: 'Raise',
      about: 'Raise it: upper tracks win',
      shortcut: 'Alt+↑',
      disabled: index === puppet.tracks.length - 1,
      onClick: () => raiseTrack(timeline, row, 1),
    },
    {
      icon: ArrowDown,
      label: 'Lower',
      about: 'Lower it: upper tracks win',
      shortcut: 'Alt+↓',
      disabled: index === 0,
      onClick: () => raiseTrack(timeline, row, -1),
    },
    { icon: Trash2, label: 'Remove the track', shortcut: 'Delete', onClick: change(() => track.remove()) },
  ];
}

function keyCommands({ timeline, stage }: Editor, row: CurveRow): Command[] {
  const time = selectedKeyOf(timeline);
  return [
    {
      icon: DiamondPlus,
      label: 'Add a key',
      about: 'Add a key at the playhead',
      shortcut: 'Shift+K',
      onClick: () => addKey(timeline, row, timeline.snap(stage.time)),
    },
    {
      icon: Trash2,
      label: 'Remove the key',
      shortcut: 'Delete',
      disabled: time === undefined,
      onClick: () => time !== undefined && removeKey(timeline, row, time),
    },
  ];
}

export function editCommands(editor: Editor): Command[] {
  const [track, curve] = [editor.timeline.trackRow.value, editor.timeline.curveRow.value];
  return track ? trackCommands(editor, track) : curve ? keyCommands(editor, curve) : soundCommands(editor);
}
