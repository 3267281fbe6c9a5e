import { type Signal, useSignal } from '@preact/signals';
import {
  Camera,
  ChartColumn,
  Clock,
  Images,
  Languages,
  LockKeyhole,
  ScrollText,
  Theater,
  Trash2,
  TriangleAlert,
  Undo2,
  Wrench,
  X,
} from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { Dialog } from '../../editor/ui/dialog.tsx';
import { messageOf } from '../../errors.ts';
import { CameraTab } from './camera-tab.tsx';
import { CountsTab } from './counts-tab.tsx';
import type { Desk, Notice } from './desk.ts';
import { GalleryTab } from './gallery-tab.tsx';
import { HoursTab } from './hours-tab.tsx';
import { LogTab } from './log-tab.tsx';
import { MachineTab } from './machine-tab.tsx';
import { ShowTab } from './show-tab.tsx';
import { WordsTab } from './words-tab.tsx';

/** The gallery comes first, so that a rude drawing is two taps from gone. */
const TABS = [
  { label: 'Gallery', icon: Images, View: GalleryTab },
  { label: 'Camera', icon: Camera, View: CameraTab },
  { label: 'Show', icon: Theater, View: ShowTab },
  { label: 'Words', icon: Languages, View: WordsTab },
  { label: 'Hours', icon: Clock, View: HoursTab },
  { label: 'Counts', icon: ChartColumn, View: CountsTab },
  { label: 'Log', icon: ScrollText, View: LogTab },
  { label: 'Machine', icon: Wrench, View: MachineTab },
];

const TROUBLES = {
  stopped: 'The show is not running. The Log says why.',
  full: 'The storage is full. New creatures and changes last only until the page closes. Delete some creatures.',
  blocked: "The browser's storage can't be used. New creatures and changes last only until the page closes.",
};

interface Props extends Pick<Desk, 'keeper' | 'people' | 'closed' | 'changePin'> {
  /** How many are under way. */
  jobs: Signal<number>;
  close(): void;
}

export function Tabs({ close, jobs, ...given }: Props) {
  const chosen = useSignal(TABS[0]);
  const notice = useSignal<Notice | undefined>(undefined);
  const question = useSignal<{ text: string; answer(yes: boolean): void } | undefined>(undefined);
  const say = (next?: Notice) => {
    notice.value = next;
  };
  const desk: Desk = {
    ...given,
    say,
    confirm: (text) =>
      new Promise<boolean>((answer) => {
        question.value = { text, answer };
        // Waiting for an answer is no job, and must not keep the panel open.
        jobs.value--;
      }).finally(() => {
        question.value = undefined;
        jobs.value++;
      }),
    attempt(work) {
      jobs.value++;
      work()
        .catch((error) => say({ text: messageOf(error), isProblem: true }))
        .finally(() => jobs.value--);
    },
  };
  const { View, label } = chosen.value;
  const trouble = given.people.value ? given.keeper.office.trouble.value : 'stopped';
  const [said, asked] = [notice.value, question.value];

  return (
    <div class="tabs">
      <nav class="card">
        {TABS.map((tab) => (
          <Button
            key={tab.label}
            icon={tab.icon}
            label={tab.label}
            size="wide"
            pressed={tab === chosen.value}
            onClick={() => {
              chosen.value = tab;
              say();
            }}
          />
        ))}
        <Button icon={LockKeyhole} label="Close" size="wide" tone="done" shortcut="Escape" onClick={close} />
      </nav>
      <main key={label} aria-label={label}>
        {trouble && (
          <p class="card problem" role="alert">
            <TriangleAlert aria-hidden="true" /> {TROUBLES[trouble]}
          </p>
        )}
        <View {...desk} />
      </main>
      <div class="notice" role="status">
        {said && (
          <div class={`card ${said.isProblem ? 'problem' : ''}`}>
            <span>{said.text}</span>
            {said.undo && <Button icon={Undo2} label="Undo" size="wide" onClick={() => say(void said.undo?.())} />}
            <Button icon={X} label="Dismiss" onClick={say} />
          </div>
        )}
      </div>
      {asked && (
        <Dialog title="Are you sure?" onClose={() => asked.answer(false)}>
          <p>{asked.text} This can't be undone.</p>
          <div class="actions">
            <Button icon={Undo2} label="No, keep" size="wide" onClick={() => asked.answer(false)} />
            <Button icon={Trash2} label="Yes, delete" size="wide" tone="record" onClick={() => asked.answer(true)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
