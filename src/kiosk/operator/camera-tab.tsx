import { useSignal } from '@preact/signals';
import { Maximize } from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { DEFAULT_SETTINGS, RANGES } from '../keep/settings.ts';
import { Choice, Section, Slider, Toggle } from './controls.tsx';
import type { Desk } from './desk.ts';
import { useEvery } from './use-every.ts';
import { ZonePreview } from './zone-preview.tsx';

const WHO = ['Nobody is in the zone.', 'One person is in the zone.', 'Two people are in the zone.'];

export function CameraTab(desk: Desk) {
  const { keeper, people } = desk;
  const { change } = keeper.office;
  const { camera, mirror, trackingRate } = keeper.settings.value;
  const { rate, problem } = people.value?.status.value ?? { rate: 0 };
  const present = useSignal(0);
  const devices = useSignal<readonly MediaDeviceInfo[]>([]);
  useEvery(200, () => {
    present.value = people.value?.present.length ?? 0;
  });
  // Cameras come and go, and have names only once one of them is allowed.
  useEvery(2000, async () => {
    const all = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
    devices.value = all.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
  });
  const cameras = new Map<string | undefined, string>([
    [undefined, 'Any camera'],
    ...devices.value.map(({ deviceId, label }, i) => [deviceId, label || `Camera ${i + 1}`] as const),
  ]);
  if (!cameras.has(camera)) cameras.set(camera, 'One that is unplugged');

  return (
    <div class="columns wide-first">
      <Section title="Play zone">
        <ZonePreview {...desk} isOccupied={present.value > 0} />
        <div class="row">
          <span class="caption">
            {WHO[present.value]}
            <small>Only people in it count. Drag it, or its corners.</small>
          </span>
          <Button
            icon={Maximize}
            label="Whole picture"
            size="wide"
            onClick={() => change({ zone: DEFAULT_SETTINGS.zone })}
          />
        </div>
      </Section>
      <Section title="Camera">
        {problem && <p class="warning">{problem}</p>}
        <Choice label="Use" value={camera} options={[...cameras]} onChange={(id) => change({ camera: id })} />
        <Toggle
          label="Mirror"
          about="Creatures move as a reflection does."
          value={mirror}
          onChange={(value) => change({ mirror: value })}
        />
        <Slider
          label="Tracking rate"
          about={`The most pictures a second.${rate > 0 ? ` It now looks at ${Math.round(rate)}.` : ''}`}
          value={trackingRate}
          range={RANGES.trackingRate}
          step={5}
          words={`${trackingRate}`}
          onChange={(value) => change({ trackingRate: value })}
        />
        <p class="note">Nothing is sent. Of its pictures, only cut-out paper drawings are kept.</p>
      </Section>
    </div>
  );
}
