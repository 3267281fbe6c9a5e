import { useSignal } from '@preact/signals';
import { Download, KeyRound, ShieldCheck, Upload } from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { download } from '../../editor/ui/download.ts';
import { FileButton } from '../../editor/ui/file-button.tsx';
import { MOST_KEPT } from '../keep/gallery.ts';
import { changeSettings } from './change-settings.ts';
import { Section, Toggle } from './controls.tsx';
import { creatures, type Desk } from './desk.ts';
import { readSettingsFile, writeSettingsFile } from './settings-file.ts';
import { useEvery } from './use-every.ts';

const size = (bytes: number) => (bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);

function Storage({ keeper, say, attempt }: Desk) {
  const use = useSignal<StorageEstimate>({});
  const isPersistent = useSignal<boolean | undefined>(undefined);
  useEvery(3000, async () => {
    use.value = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
    isPersistent.value = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  });
  const { usage = 0, quota } = use.value;
  const ask = () =>
    attempt(async () => {
      isPersistent.value = (await navigator.storage?.persist()) ?? false;
      if (!isPersistent.value)
        say({
          text: 'The browser said no. Chromium agrees for a site that may send notifications, but never for "localhost".',
          isProblem: true,
        });
    });
  return (
    <Section title="Storage">
      <div class="row">
        <span class="caption">
          {creatures(keeper.gallery.value.length)}, of {MOST_KEPT.toLocaleString('en')} at most
          <small>
            {quota ? `${size(usage)} of ${size(quota)} is used.` : 'The browser has not said how much is used.'}
          </small>
        </span>
        {quota ? <meter aria-label="Storage used" value={usage} max={quota} /> : null}
      </div>
      <div class="row">
        <span class="caption">
          {isPersistent.value ? 'It is persistent' : 'It is not persistent'}
          <small>The browser {isPersistent.value ? "won't" : 'may'} clear it when the disk runs low.</small>
        </span>
        {isPersistent.value === false && <Button icon={ShieldCheck} label="Ask to keep it" size="wide" onClick={ask} />}
      </div>
      <Toggle
        label="Make room when it is full"
        about="The oldest creatures are deleted. Otherwise new ones last only until the page closes."
        value={keeper.settings.value.makesRoom}
        onChange={(value) => keeper.office.change({ makesRoom: value })}
      />
    </Section>
  );
}

export function MachineTab(desk: Desk) {
  const { keeper, say, attempt, changePin } = desk;
  const exportAll = () => attempt(async () => download(await writeSettingsFile(keeper.settings.value)));
  const importAll = ([file]: File[]) =>
    attempt(async () => {
      if (await changeSettings(desk, await readSettingsFile(file)))
        say({ text: `The settings are now those of ${file.name}.` });
    });
  return (
    <>
      <Storage {...desk} />
      <div class="columns">
        <Section title="Settings">
          <p class="note">One file, with the backdrop and the logo. The PIN and the choice of camera stay here.</p>
          <div class="actions">
            <Button icon={Download} label="Export" size="wide" onClick={exportAll} />
            <FileButton icon={Upload} label="Import" accept=".json,application/json" onFiles={importAll} />
          </div>
        </Section>
        <Section title="PIN">
          <p class="note">
            If it is forgotten, open this page with <code>?kiosk&amp;reset-pin</code> in the address bar. All else is
            kept.
          </p>
          <div class="actions">
            <Button icon={KeyRound} label="Change the PIN" size="wide" onClick={changePin} />
          </div>
        </Section>
      </div>
    </>
  );
}
