import { ImagePlus, Trash2 } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button } from '../../editor/ui/button.tsx';
import { FileButton } from '../../editor/ui/file-button.tsx';
import { percent } from '../../wording.ts';
import { type PictureName, RANGES } from '../keep/settings.ts';
import { Section, Slider } from './controls.tsx';
import type { Desk } from './desk.ts';
import { MOST_PICTURE_BYTES, MOST_SIDE, readVenuePicture } from './venue-picture.ts';

function VenuePicture({
  keeper,
  attempt,
  name,
  title,
  none,
}: Desk & { name: PictureName; title: string; none: string }) {
  const picture = keeper.settings.value[name];
  const address = useMemo(() => (picture ? URL.createObjectURL(picture) : ''), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const choose = ([file]: File[]) =>
    attempt(async () => keeper.office.change({ [name]: await readVenuePicture(name, file, file.name) }));
  return (
    <Section title={title}>
      <div class="picture">{picture ? <img src={address} alt={`Your ${name}`} /> : none}</div>
      <p class="note">
        PNG, JPEG or WebP, up to {MOST_PICTURE_BYTES / 1e6} MB. It is scaled down to {MOST_SIDE[name]} pixels.
      </p>
      <div class="actions">
        <FileButton icon={ImagePlus} label={`Choose a ${name}`} accept="image/*" onFiles={choose} />
        {picture && (
          <Button
            icon={Trash2}
            label="Remove"
            size="wide"
            onClick={() => keeper.office.change({ [name]: undefined })}
          />
        )}
      </div>
    </Section>
  );
}

export function ShowTab(desk: Desk) {
  const { change } = desk.keeper.office;
  const { volume, idleSeconds, paradeSize } = desk.keeper.settings.value;
  return (
    <>
      <Section title="The show">
        <Slider
          label="Volume"
          value={volume}
          range={RANGES.volume}
          step={0.05}
          words={volume > 0 ? percent(volume) : 'off'}
          onChange={(value) => change({ volume: value })}
        />
        <Slider
          label="Idle time"
          about="How long it waits for a visitor who has touched the screen."
          value={idleSeconds}
          range={RANGES.idleSeconds}
          step={5}
          words={`${idleSeconds} s`}
          onChange={(value) => change({ idleSeconds: value })}
        />
        <Slider
          label="Size of the parade"
          about="Creatures at a time. Fewer suit a slow machine."
          value={paradeSize}
          range={RANGES.paradeSize}
          step={1}
          words={`${paradeSize}`}
          onChange={(value) => change({ paradeSize: value })}
        />
      </Section>
      <div class="columns">
        <VenuePicture {...desk} name="backdrop" title="Backdrop" none="The paper world" />
        <VenuePicture {...desk} name="logo" title="Logo" none="No logo" />
      </div>
    </>
  );
}
