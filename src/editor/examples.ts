// The example scenes. Each one's code loads when it is first chosen.

import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';
import type { Editor } from './editor.ts';
import { makeRoomFor } from './room.ts';

export interface Example {
  readonly name: string;
  /** How it was made. */
  readonly about: string;
  load(): Promise<(stage: Stage) => Puppet>;
}

export const EXAMPLES: readonly Example[] = [
  {
    name: 'Galloping mantis',
    about: 'One swing, copied to every limb',
    load: async () => (await import('../../assets/scenes/mantis.ts')).mantis,
  },
  {
    name: 'Frogman',
    about: 'His leg drives his neck and tongue',
    load: async () => (await import('../../assets/scenes/frogman.ts')).frogman,
  },
  {
    name: 'Four-armed cat',
    about: 'One waving arm, copied and grafted',
    load: async () => (await import('../../assets/scenes/cat.ts')).cat,
  },
];

/** Adds an example beside whatever is on the stage, as one undo step, and shows everything. */
export async function addExample(editor: Editor, { name, about, load }: Example): Promise<void> {
  const build = await load().catch(() => undefined);
  if (!build) return editor.say(`${name} didn't load. Check your connection, and reload the page.`, 'problem');
  // Loading takes time, and a drag or a take may have begun meanwhile.
  editor.settle();
  if (editor.edit(() => makeRoomFor(editor, () => build(editor.stage)))) editor.say(`${name}: ${about.toLowerCase()}.`);
}
