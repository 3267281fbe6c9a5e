import { useState } from 'preact/hooks';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { type Background, LEAST_SIDE, type MediaFormat, MOST_SIDE, mostFps } from '../../formats/media/options.ts';
import { cssColour } from '../../wording.ts';
import { canShade } from '../exporting/choices.ts';
import type { Exporter } from '../exporting/exporter.ts';
import { MOST_TILT } from '../viewport.ts';
import { Chips, Menu, NumberField } from './export-fields.tsx';

const SKY = 0xbfe3f5;
const HOUR = 3600;
const SHAPES = [
  [undefined, 'Fit'],
  [1, 'Square 1:1'],
  [16 / 9, 'Wide 16:9'],
  [4 / 3, 'Classic 4:3'],
  [4 / 5, 'Portrait 4:5'],
  [9 / 16, 'Tall 9:16'],
] as const;
const VIEWS = [
  ['camera', 'The camera’s'],
  ['motion', 'Whole motion'],
  ['screen', 'As on screen'],
] as const;

/** The choices for a format that has pictures. Only the background shows at first. */
export function ExportOptions({ exporter, format }: { exporter: Exporter; format: MediaFormat }) {
  const { choose, chooseTime } = exporter;
  const { size, aspect, fps, background, shadow, tilt, backdrop } = exporter.settings.value;
  const offers = exporter.offers.value;
  const { start, end } = exporter.span.value;
  const { view } = exporter.chosen.value;
  const [lastColour, setLastColour] = useState(SKY);
  const colour = typeof background === 'number' ? background : lastColour;
  const backgrounds: [Background | undefined, string][] = [
    [undefined, 'Scene'],
    ['paper', 'Paper'],
    ['none', 'See-through'],
    [colour, 'Colour'],
  ];
  const seconds = { unit: 's', min: 0, max: HOUR, step: 0.1 };
  const mostDegrees = Math.round(MOST_TILT / DEGREE);
  return (
    <>
      <Chips
        label="Background"
        choices={backgrounds.filter(([choice]) =>
          choice === undefined ? offers.backdrop : choice !== 'none' || format !== 'mp4',
        )}
        value={backdrop ? undefined : background}
        onChoose={(background) => choose({ background })}
      >
        {typeof background === 'number' && (
          <input
            type="color"
            aria-label="Background colour"
            value={cssColour(colour)}
            onInput={({ currentTarget }) => {
              const picked = Number.parseInt(currentTarget.value.slice(1), 16);
              setLastColour(picked);
              choose({ background: picked });
            }}
          />
        )}
      </Chips>
      <details>
        <summary>Size, time and more</summary>
        <div class="export-fields">
          <NumberField
            label="Size"
            unit="px"
            value={size}
            min={LEAST_SIDE}
            max={MOST_SIDE}
            step={2}
            onChoose={(size) => choose({ size })}
          />
          <NumberField
            label="Rate"
            unit="fps"
            value={fps}
            min={1}
            max={mostFps(format)}
            step={1}
            onChoose={(fps) => choose({ fps })}
          />
          <NumberField label="From" value={start} {...seconds} onChoose={(at) => chooseTime('start', at)} />
          <NumberField label="To" value={end} {...seconds} onChoose={(at) => chooseTime('end', at)} />
          <Menu label="Shape" choices={SHAPES} value={aspect} onChoose={(aspect) => choose({ aspect })} />
          <Menu
            label="Frame"
            choices={VIEWS.slice(offers.camera ? 0 : 1)}
            value={view === 'camera' && !offers.camera ? 'motion' : view}
            onChoose={(view) => choose({ view })}
          />
          <NumberField
            label="Tilt"
            unit="°"
            value={tilt / DEGREE}
            min={-mostDegrees}
            max={mostDegrees}
            step={5}
            onChoose={(degrees) => choose({ tilt: degrees * DEGREE })}
          />
          <label>
            <span>Shadow</span>
            <input
              type="checkbox"
              checked={shadow}
              disabled={!canShade(format, background)}
              onChange={() => choose({ shadow: !shadow })}
            />
          </label>
        </div>
      </details>
    </>
  );
}
