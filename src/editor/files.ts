// Files in and out. The formats load on first use, since a visit that only draws never needs them.
import { boxOfVertices } from '../../systems/kinematics/box.ts';
import { AniMeshError } from '../errors.ts';
import { checkLimit, MOST_BYTES } from '../formats/limits.ts';
import { idleFor } from '../motion/idle.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Context } from './context.ts';
import type { Editor } from './editor.ts';

/** A motion goes to the given puppet, or to the selected one. With no puppet it brings its own figure. */
export async function openFile(context: Editor, file: File, target?: Puppet): Promise<void> {
  const { stage } = context;
  try {
    checkLimit(file.name, file.size, MOST_BYTES, 'bytes');
    const [{ readAsset }, bytes] = await Promise.all([import('../formats/read-asset.ts'), bytesOf(file)]);
    const {
      model,
      clips: [clip],
      warnings,
    } = await readAsset(bytes, file.name);
    // Reading takes time, and a drag may have begun meanwhile.
    context.cancelGesture();
    const host = clip && (stage.puppets.find((puppet) => puppet === target) ?? context.selected.value);
    const done = context.edit(() => {
      const puppet = host ?? (model && stage.add(model));
      if (!puppet) return;
      puppet.play(clip ?? idleFor(puppet.model), { start: stage.time, travel: clip ? false : undefined });
      context.select(puppet);
      if (!host) showAll(context);
    });
    if (done)
      context.say(
        warnings[0] ??
          (clip
            ? clip.frameCount > 1
              ? `Playing ${clip.name}.`
              : `${clip.name} is a single pose.`
            : `Opened ${file.name}.`),
      );
  } catch (error) {
    context.report(error);
  }
}

const bytesOf = (file: File): Promise<Uint8Array> =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (cause) =>
      Promise.reject(new AniMeshError('bad-file', `${file.name}: it can't be read. Is it a folder?`, { cause })),
  );

export async function exportGlb(context: Context, puppet: Puppet): Promise<File | undefined> {
  try {
    const { writeGlb } = await import('../formats/index.ts');
    return new File([new Uint8Array(await writeGlb(puppet))], 'creature.glb', { type: 'model/gltf-binary' });
  } catch (error) {
    context.report(error);
    return undefined;
  }
}

export function showAll({ stage, viewport }: Context): void {
  if (stage.puppets.length > 0) viewport.fit(boxOfVertices(...stage.puppets.map((puppet) => puppet.mesh().positions)));
  else viewport.zoomBy(1 / viewport.zoom.value);
}
