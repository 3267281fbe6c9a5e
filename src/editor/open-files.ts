// Files that were dropped, pasted or picked. The formats load on first use, since a visit that only draws never needs them.

import { biped } from '../../assets/doodles.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { AniMeshError } from '../errors.ts';
import type { Asset } from '../formats/asset.ts';
import { turnToProfile } from '../formats/gltf/profile.ts';
import { checkLimit, MOST_BYTES } from '../formats/limits.ts';
import { isPicture } from '../formats/picture/recognise.ts';
import { readProject } from '../formats/project/read-project.ts';
import { isProject } from '../formats/project/recognise.ts';
import { isSound } from '../formats/sound/recognise.ts';
import { openingOf } from '../formats/text.ts';
import { modelFromStrokes } from '../sketch/model-from-strokes.ts';
import type { Puppet } from '../stage/puppet.ts';
import { addModel, addPuppet, playClip } from './bring-in.ts';
import type { Editor } from './editor.ts';
import { modelFilesAmong, siblingOf } from './model-files.ts';
import { pickBone } from './picking.ts';
import { askAboutModel, askAboutProject } from './ui/bring-in.tsx';
import { showCutOut } from './ui/cut-out.tsx';
import { isVideo } from './videos.ts';

/** Enough to tell any format by. */
const OPENING_BYTES = 65_536;

const bytesOf = (blob: Blob, name: string): Promise<Uint8Array> =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (cause) => Promise.reject(new AniMeshError('bad-file', `${name}: it can't be read. Is it a folder?`, { cause })),
  );

const isJson = (start: Uint8Array) => openingOf(start).startsWith('{');
const isGlb = (start: Uint8Array) => openingOf(start).startsWith('glTF');

/** `at` is where they were dropped. A motion goes to the puppet there, or else to the selected one. */
export async function openFiles(editor: Editor, files: readonly File[], at?: Vec2): Promise<void> {
  const target = at && pickBone(editor, at)?.puppet;
  const { isNamed, isNote } = await modelFilesAmong(files);
  const problems: string[] = [];
  for (const file of files.filter((each) => !isNamed(each))) {
    await untilAnswered(editor);
    // Reading takes time, and the user may select another creature meanwhile.
    const wanted = target ?? editor.selected.value;
    const host = () => editor.stage.puppets.find((puppet) => puppet === wanted) ?? editor.selected.value;
    const before = editor.notice.value;
    editor.say(`Reading ${file.name}…`);
    const reading = editor.notice.value;
    try {
      // Chromium logs an error when a slice of an empty file is read.
      if (file.size === 0) throw new AniMeshError('bad-file', `${file.name}: the file is empty`);
      if (await isSound(file)) await editor.sounds.addFile(file);
      else if (await isVideo(file)) await openVideo(editor, file, host);
      else if (isPicture(await startOf(file))) showCutOut(editor, file, at);
      else await openFile(editor, file, files, host);
    } catch (error) {
      if (!isNote(file)) editor.report(error);
      else if (before?.kind !== 'problem') editor.notice.value = before;
    }
    if (editor.notice.value === reading) editor.notice.value = undefined;
    if (editor.notice.value?.kind === 'problem') problems.push(editor.notice.value.text);
  }
  if (problems.length > 0) editor.say(problems.join(' · '), 'problem');
}

const startOf = (file: File) => bytesOf(file.slice(0, OPENING_BYTES), file.name).catch(() => new Uint8Array());

function untilAnswered({ dialog }: Editor): Promise<void> {
  return new Promise((resolve) => {
    const stop = dialog.subscribe((shown) => {
      if (!shown) queueMicrotask(() => resolve(stop()));
    });
  });
}

async function openVideo(editor: Editor, file: File, host: () => Puppet | undefined): Promise<void> {
  const clip = await editor.videos.track(file);
  if (clip) place(editor, file.name, { model: modelFromStrokes(biped()), clips: [clip], warnings: [] }, host());
}

async function openFile(
  editor: Editor,
  file: File,
  beside: readonly File[],
  host: () => Puppet | undefined,
): Promise<void> {
  checkLimit(file.name, file.size, MOST_BYTES, 'bytes');
  const bytes = await bytesOf(file, file.name);
  if (isProject(bytes)) return openProject(editor, bytes, file.name, host());
  const sibling = async (uri: string) => {
    const found = siblingOf(uri, beside);
    if (!found) throw new AniMeshError('bad-file', 'open it together with the files beside it');
    checkLimit(found.name, found.size, MOST_BYTES, 'bytes');
    return bytesOf(found, found.name);
  };
  const { readAsset } = await import('../formats/read-asset.ts');
  const read = await readAsset(bytes, file.name, { sibling });
  const isModel = isGlb(bytes) || isJson(bytes);
  const asset = isModel && read.model ? { ...read, ...turnToProfile(read.model, read.clips) } : read;
  const puppet = host();
  // A motion file's figure is only a stand-in, but a model may be what is wanted.
  if (puppet && asset.clips.length > 0 && isModel)
    askAboutModel(editor, file.name, asset, puppet, () => place(editor, file.name, asset, undefined));
  else place(editor, file.name, asset, puppet);
}

function place(editor: Editor, name: string, { model, clips, warnings }: Asset, host: Puppet | undefined): void {
  const plays = host && clips.length > 0;
  if (!(plays ? playClip(editor, host, clips[0]) : model && addModel(editor, { model, clips }))) return;
  if (warnings.length > 0) editor.say(warnings[0]);
  else if (!plays) editor.say(clips.length > 0 ? `Playing ${clips[0].name}.` : `Opened ${name}.`);
}

async function openProject(
  editor: Editor,
  bytes: Uint8Array,
  fileName: string,
  host: Puppet | undefined,
): Promise<void> {
  const contents = readProject(bytes, fileName);
  const projects = editor.projects.value;
  // An editor that keeps no projects has nowhere to put the present one.
  const open = () =>
    projects
      ? projects.start(contents, fileName.replace(/\.animesh$/i, ''))
      : contents.puppets.every((state) => addPuppet(editor, state));
  if (host && contents.puppets.length > 0) askAboutProject(editor, fileName, contents, host, open);
  else await open();
}
