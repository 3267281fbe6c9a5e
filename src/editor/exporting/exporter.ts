// The export dialog without its DOM: the choices, and the making of a file from them.
import { computed, signal } from '@preact/signals';
import { AniMeshError } from '../../errors.ts';
import { safeName } from '../../formats/media/file-name.ts';
import { canWriteVideo } from '../../formats/media/write-video.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { type Chosen, createChoices } from './choices.ts';
import { KINDS, type KindName } from './kinds.ts';

/** The dialog hides the studio's own notice of a failed load. */
const loadFormats = () =>
  import('../../formats/index.ts').catch((cause) => {
    throw new AniMeshError('unsupported', "The exporter couldn't be loaded. Check your connection", { cause });
  });

export function createExporter(context: Context, selected: Puppet) {
  const choices = createChoices(context, selected);
  /** The share that is done, while a file is being made. */
  const progress = signal<number | undefined>(undefined);
  const problem = signal<string | undefined>(undefined);
  /** What the user should know of the file that was made last. */
  const warning = signal<string | undefined>(undefined);
  const lacking = signal<readonly KindName[]>([]);
  let job: AbortController | undefined;

  async function checkCodec(kind: KindName): Promise<void> {
    if ((kind === 'mp4' || kind === 'webm') && !(await canWriteVideo(kind))) lacking.value = [...lacking.value, kind];
  }

  function cancel(): void {
    job?.abort();
    progress.value = undefined;
  }

  return {
    ...choices,
    progress,
    problem,
    warning,
    /** The format to offer, if this browser can't make the chosen one. */
    instead: computed((): KindName | undefined => {
      if (!lacking.value.includes(choices.chosen.value.kind)) return undefined;
      return (['mp4', 'webm', 'gif'] as const).find((kind) => !lacking.value.includes(kind));
    }),
    choose(change: Partial<Chosen>) {
      problem.value = undefined;
      choices.choose(change);
    },
    chooseTime(which: 'start' | 'end', seconds: number) {
      problem.value = undefined;
      choices.chooseTime(which, seconds);
    },
    checkCodecs: () => Promise.all([checkCodec('mp4'), checkCodec('webm')]),
    cancel,
    /** Gives nothing if it is cancelled, or if it is refused, which `problem` then explains. */
    async make(): Promise<File | undefined> {
      cancel();
      job = new AbortController();
      const { signal } = job;
      const kind = KINDS[choices.chosen.value.kind];
      const name = safeName(context.projectName.value);
      const onProgress = (share: number) => {
        if (!signal.aborted) progress.value = share;
      };
      const onWarning = (message: string) => {
        warning.value = message;
      };
      warning.value = undefined;
      const options = { ...choices.settings.value, name, signal, onProgress, onWarning };
      const order = { stage: context.stage, selected, subject: choices.subject.value, options };
      problem.value = undefined;
      progress.value = 0;
      try {
        const content = await kind.write(await loadFormats(), order);
        return signal.aborted ? undefined : new File([content as BlobPart], name + kind.ending, { type: kind.type });
      } catch (error) {
        if (signal.aborted) return undefined;
        if (!(error instanceof AniMeshError)) throw error;
        problem.value = error.message;
        return undefined;
      } finally {
        if (!signal.aborted) progress.value = undefined;
      }
    },
  };
}

export type Exporter = ReturnType<typeof createExporter>;
