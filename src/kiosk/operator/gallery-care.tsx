// What is done to the gallery as a whole.
import { useSignal } from '@preact/signals';
import { Download, RotateCcw, Trash2 } from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { download } from '../../editor/ui/download.ts';
import { MOST_KEPT } from '../keep/gallery.ts';
import { changeSettings, idsOlderThan } from './change-settings.ts';
import { Choice, Section, Toggle } from './controls.tsx';
import { creatures, type Desk } from './desk.ts';
import { exportGallery, SHEET } from './export-gallery.ts';

const AGES = [1, 7, 30, 90, 365];
const days = (count: number) => (count === 1 ? 'a day' : `${count} days`);

export function GalleryCare(desk: Desk) {
  const { keeper, say, attempt, confirm, closed } = desk;
  const { office } = keeper;
  const { approves, keepDays } = keeper.settings.value;
  const joined = keeper.gallery.value.filter(({ approved }) => approved);
  const aside = office.aside.value.map(({ id }) => id);
  const age = useSignal(0);
  const exported = useSignal<number | undefined>(undefined);

  const purge = (ids: readonly string[]) =>
    attempt(async () => {
      if (ids.length === 0) return say({ text: 'There are none to delete.' });
      if (!(await confirm(`Delete ${creatures(ids.length)}?`))) return;
      office.purge(ids);
      say({ text: `Deleted ${creatures(ids.length)}.` });
    });
  const exportAll = () =>
    attempt(async () => {
      const onProgress = (done?: number) => {
        exported.value = done;
      };
      const { file, count } = await exportGallery(keeper, joined, { signal: closed, onProgress }).finally(onProgress);
      download(file);
      const left = count < joined.length ? ` ${creatures(joined.length - count)} could not be opened.` : '';
      say({ text: `Exported ${creatures(count)} as ${file.name}.${left}` });
    });

  return (
    <div class="columns">
      <Section title="Rules">
        <Toggle
          label="Approve each creature"
          about="It joins the parade only when you say so."
          value={approves}
          onChange={(value) => office.change({ approves: value })}
        />
        <Choice
          label="Keep creatures"
          about={`Past ${creatures(MOST_KEPT)}, the oldest make way.`}
          value={keepDays}
          options={[...new Set([0, ...AGES, keepDays])].map((n) => [n, n ? `for ${days(n)}` : 'for ever'])}
          onChange={(value) => attempt(async () => void (await changeSettings(desk, { keepDays: value })))}
        />
      </Section>
      <Section title="Export and delete">
        <div class="row">
          <span class="caption">
            All that have joined
            <small>For the studio. More than {SHEET} come as a zip of projects.</small>
          </span>
          <Button
            icon={Download}
            label={exported.value === undefined ? 'Export' : `${exported.value} of ${joined.length}…`}
            size="wide"
            disabled={joined.length === 0 || exported.value !== undefined}
            onClick={exportAll}
          />
        </div>
        <div class="row">
          <Choice
            label="Delete now"
            value={age.value}
            options={[0, ...AGES].map((n) => [n, n ? `older than ${days(n)}` : 'all creatures'])}
            onChange={(value) => {
              age.value = value;
            }}
          />
          <Button icon={Trash2} label="Delete" size="wide" onClick={() => purge(idsOlderThan(keeper, age.value))} />
        </div>
        {aside.length > 0 && (
          <div class="row">
            <span class="caption warning">{creatures(aside.length)} could not be played</span>
            <Button icon={RotateCcw} label="Try again" size="wide" onClick={office.bringBack} />
            <Button icon={Trash2} label="Delete those" onClick={() => purge(aside)} />
          </div>
        )}
      </Section>
    </div>
  );
}
