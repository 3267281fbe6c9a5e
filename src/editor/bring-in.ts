// What a file holds, put on the stage. Each is one undo step.
import type { Clip } from '../../components/values/clip.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import type { Asset } from '../formats/asset.ts';
import { adoptPuppet } from '../stage/contents.ts';
import { copyMotion } from '../stage/copy-motion.ts';
import { newTrack } from '../stage/new-track.ts';
import type { Puppet } from '../stage/puppet.ts';
import { coreOf } from '../stage/stage.ts';
import { addTrack } from '../stage/track.ts';
import type { Editor } from './editor.ts';
import { playIdle } from './idles.ts';
import { makeRoomFor } from './room.ts';

function arrive(editor: Editor, add: () => Puppet): boolean {
  // Reading takes time, and a drag may have begun meanwhile.
  editor.cancelGesture();
  return editor.edit(() => makeRoomFor(editor, add));
}

/** A model's own animations are there to choose from, as takes are, and the first plays. */
export const addModel = (editor: Editor, { model, clips }: Required<Pick<Asset, 'model' | 'clips'>>): boolean =>
  arrive(editor, () => {
    const { stage } = editor;
    const puppet = stage.add(model);
    const tracks = clips.map((clip) =>
      addTrack(coreOf(stage), puppet.id, {
        ...newTrack(clip, model.skeleton, { start: stage.time, travel: false }),
        take: clips.length > 1,
      }),
    );
    if (tracks.length > 1) tracks[0].choose();
    if (tracks.length === 0) playIdle(stage, puppet);
    return puppet;
  });

export const addPuppet = (editor: Editor, state: PuppetState): boolean =>
  arrive(editor, () => adoptPuppet(editor.stage, state));

export function playClip(editor: Editor, puppet: Puppet, clip: Clip): boolean {
  editor.cancelGesture();
  editor.select(puppet);
  const overdubs = puppet.tracks.some(({ clip, muted }) => !clip.idle && !clip.keyed && !muted);
  if (!editor.edit(() => puppet.play(clip, { start: editor.stage.time, travel: false }))) return false;
  if (clip.frameCount === 1) editor.say(`${clip.name} is a single pose.`);
  else if (!overdubs) editor.say(`Playing ${clip.name}. To loop it and plant its feet, try Polish, under Animate.`);
  else {
    editor.tuner.show(clip);
    editor.say(`Playing ${clip.name}. To keep a part as it was, switch it off under Motions.`);
  }
  return true;
}

export function playMotionOf(editor: Editor, puppet: Puppet, state: PuppetState): boolean {
  editor.cancelGesture();
  return editor.edit(() =>
    puppet.pasteMotion(copyMotion(coreOf(editor.stage), state, undefined), { start: editor.stage.time }),
  );
}
