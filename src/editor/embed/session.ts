// What the host can do with a mini-editor: open, commit and cancel. It needs no DOM.
import { AniMeshError, badArgument } from '../../errors.ts';
import { type Contents, contentsOf, replaceContents } from '../../stage/contents.ts';
import { createStage, isStage } from '../../stage/stage.ts';
import { filledIn } from '../texts.ts';
import type { EditorOptions, EditorResult, Openable } from './api.ts';
import { type Checkpoint, checkpointOf } from './checkpoint.ts';
import { mainCreature } from './main-creature.ts';
import { createMiniEditor } from './mini-editor.ts';
import { checkItFits, contentsOfCreature, contentsOfFile, isBytes } from './opening.ts';
import { settingsOf } from './options.ts';

/** What Cancel goes back to. Editors that follow each other on one stage may hand it on. */
export interface Memory {
  kept?: Checkpoint;
}

export function createSession(options: EditorOptions, signal: AbortSignal, memory: Memory = {}) {
  const settings = settingsOf(options);
  const { stage = createStage(), onChange, onCommit, onCancel } = options;
  if (!isStage(stage)) throw badArgument('stage', 'must be a stage, as createStage returns it');
  if (options.stage && options.open !== undefined)
    throw badArgument('open', "can't be given with stage, since it would replace all that is on it");
  const editor = createMiniEditor(stage, settings, () => onChange?.(result()));
  memory.kept ??= checkpointOf(stage);
  let openings = 0;

  function result(): EditorResult {
    const contents = contentsOf(stage);
    return { stage, puppet: mainCreature(stage), save: async () => editor.limits.save(contents) };
  }

  function show(contents: Contents, isFile: boolean): void {
    editor.limits.check(contents, isFile);
    if (isFile) checkItFits(contents);
    editor.quietly(() => replaceContents(stage, contents));
    memory.kept = checkpointOf(stage);
    editor.sight.fit();
  }

  return {
    editor,
    async open(creature: Openable): Promise<void> {
      const mine = ++openings;
      const isWanted = () => mine === openings && !signal.aborted;
      try {
        const contents = isBytes(creature)
          ? await contentsOfFile(creature, settings.limits.bytes)
          : contentsOfCreature(creature);
        if (isWanted()) show(contents, isBytes(creature));
      } catch (error) {
        if (error instanceof AniMeshError && isWanted())
          editor.say(filledIn(settings.texts.notOpened, { reason: error.message }), 'problem');
        throw error;
      }
    },
    commit() {
      editor.settle();
      editor.letGo();
      memory.kept = checkpointOf(stage);
      onCommit?.(result());
    },
    cancel() {
      editor.quietly(() => memory.kept?.restore());
      editor.letGo();
      onCancel?.();
    },
  };
}

export type Session = ReturnType<typeof createSession>;
