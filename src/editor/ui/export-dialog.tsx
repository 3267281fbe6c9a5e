import { Download, Repeat, X } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Puppet } from '../../stage/puppet.ts';
import type { Editor } from '../editor.ts';
import { isMedia } from '../exporting/choices.ts';
import { createExporter } from '../exporting/exporter.ts';
import { KINDS, type KindName } from '../exporting/kinds.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { download } from './download.ts';
import { Chips } from './export-fields.tsx';
import { ExportOptions } from './export-options.tsx';
import { ExportPreview } from './export-preview.tsx';
import './export.css';

const FORMATS = Object.entries(KINDS).map(([name, { label }]) => [name as KindName, label] as const);
const HOLDINGS = [
  ['scene', 'Everyone'],
  ['creature', 'Selected creature'],
] as const;

export function ExportDialog({ editor, selected }: { editor: Editor; selected: Puppet }) {
  const exporter = useMemo(() => createExporter(editor, selected), [editor, selected]);
  const footer = useRef<HTMLElement>(null);
  const { kind, holds } = exporter.chosen.value;
  const { label, about, holds: fixedHolds } = KINDS[kind];
  const [progress, instead] = [exporter.progress.value, exporter.instead.value];
  const busy = progress !== undefined;
  const problem = instead ? `This browser can't make ${label}.` : exporter.problem.value;
  useEffect(() => exporter.cancel, [exporter]);
  // Enter then downloads, or cancels. The dialog takes the focus as it opens, so this waits a frame.
  useEffect(() => {
    const request = requestAnimationFrame(() => footer.current?.querySelector('button')?.focus());
    return () => cancelAnimationFrame(request);
  }, [busy]);

  const close = () => {
    exporter.cancel();
    editor.dialog.value = undefined;
  };
  const save = async () => {
    const file = await exporter.make();
    if (!file) return;
    download(file);
    close();
    const warning = exporter.warning.value;
    if (warning) editor.say(`Downloaded ${file.name}. ${warning}`, 'problem');
    else editor.say(`Downloaded ${file.name}.`);
  };
  const chooseKind = (chosen: KindName) => {
    exporter.choose({ kind: chosen });
    if (chosen === 'mp4' || chosen === 'webm') void exporter.checkCodecs();
  };
  return (
    <Dialog title="Export" onClose={close}>
      <div class="export">
        <ExportPreview exporter={exporter} />
        <fieldset class="export-choices" disabled={busy}>
          <Chips label="Format" choices={FORMATS} value={kind} onChoose={chooseKind} />
          <p class="export-about">{about}</p>
          {editor.puppets.value.length > 1 && !fixedHolds && (
            <Chips label="Who" choices={HOLDINGS} value={holds} onChoose={(holds) => exporter.choose({ holds })} />
          )}
          {exporter.jumps.value && (
            <p class="export-seam">
              It will jump where it starts over.
              <Button
                icon={Repeat}
                label="Make it loop"
                about="Speed the motions up or slow them down, so that they end together"
                size="wide"
                onClick={exporter.fitLoops}
              />
            </p>
          )}
          {isMedia(kind) && <ExportOptions exporter={exporter} format={kind} />}
        </fieldset>
      </div>
      <footer class="export-actions" ref={footer}>
        {problem && <p role="alert">{problem}</p>}
        {busy && <progress aria-label={`Making the ${label}`} value={progress} />}
        {busy ? (
          <Button icon={X} label="Cancel" size="wide" onClick={exporter.cancel} />
        ) : instead ? (
          <Button
            icon={Download}
            label={`Use ${KINDS[instead].label}`}
            size="wide"
            onClick={() => chooseKind(instead)}
          />
        ) : (
          <Button icon={Download} label="Download" size="wide" onClick={save} />
        )}
      </footer>
    </Dialog>
  );
}
