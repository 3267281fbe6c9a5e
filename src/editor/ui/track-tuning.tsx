import { ArrowLeftRight, FlipHorizontal2 } from 'lucide-preact';
import type { ChainTuning } from '../../../components/values/mapping.ts';

import { leastBy } from '../../../systems/kinematics/scalar.ts';

import type { Puppet } from '../../stage/puppet.ts';
import { percent } from '../../wording.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';
import { chainNamer } from './chain-names.ts';
import { PartsMoved } from './parts-moved.tsx';
import { pulling } from './pull.ts';

const SPEEDS = [0.25, 0.33, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4];

interface SliderProps {
  label: string;
  about: string;
  value: number;
  words: string;
  max: number;
  step?: number;
  onInput(value: number): void;
  onDone(): void;
}

function Slider({ label, about, value, words, max, step = 0.01, onInput, onDone }: SliderProps) {
  return (
    <label class="slider" title={about}>
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={words}
        {...{ min: 0, max, step, value }}
        {...pulling(onInput, onDone)}
      />
      <output>{words}</output>
    </label>
  );
}

export function TrackTuning({ editor, puppet }: { editor: Editor; puppet: Puppet }) {
  const { tuner } = editor;
  const [chain, speed] = [tuner.chain.value, tuner.speed.value];
  const nameOf = chainNamer(puppet);
  const onDone = tuner.finish;
  const flip = (tuning: ChainTuning) => () => {
    editor.cancelGesture();
    tuner.tune(tuning);
    tuner.finish();
  };
  const { strength = 1, curl = 0, phase = 0, mirror = false, reverse = false } = chain ?? {};
  return (
    <div class="tuning">
      <PartsMoved editor={editor} puppet={puppet} tracks={tuner.tracks.value} />
      <Slider
        label="Speed"
        about="Stretch the motion in time"
        value={leastBy(SPEEDS.keys(), (i) => Math.abs(SPEEDS[i] - speed)) ?? 0}
        words={`${Number(speed.toFixed(2))}×`}
        max={SPEEDS.length - 1}
        step={1}
        onInput={(i) => tuner.setSpeed(SPEEDS[i])}
        onDone={onDone}
      />
      <Slider
        label="Shift"
        about="Start it later, by this share of its loop"
        value={tuner.shift.value}
        words={percent(tuner.shift.value)}
        max={0.99}
        onInput={tuner.setShift}
        onDone={onDone}
      />
      {tuner.fellows.value.length > 1 && (
        <Slider
          label="Ripple"
          about="The phase step: each limb that plays this motion lags the one before"
          value={tuner.phaseStep.value}
          words={percent(tuner.phaseStep.value)}
          max={0.5}
          onInput={tuner.setPhaseStep}
          onDone={onDone}
        />
      )}
      {chain && (
        <>
          <div class="chain">
            <select
              aria-label="Limb to tune"
              value={tuner.chains.value.indexOf(chain)}
              onChange={({ currentTarget }) => tuner.show(tuner.clip.value, Number(currentTarget.value))}
            >
              {tuner.chains.value.map(({ to }, index) => (
                <option key={to.join()} value={index}>
                  {nameOf(to[1])}
                </option>
              ))}
            </select>
            <Button
              icon={FlipHorizontal2}
              label="Mirror"
              about="Turn it the other way"
              size="wide"
              pressed={mirror}
              onClick={flip({ mirror: !mirror })}
            />
            <Button
              icon={ArrowLeftRight}
              label="Reverse"
              about="End for end: the bend at the tip goes to the base"
              size="wide"
              pressed={reverse}
              onClick={flip({ reverse: !reverse })}
            />
          </div>
          <Slider
            label="Strength"
            about="How far it turns"
            value={strength}
            words={percent(strength)}
            max={2}
            step={0.05}
            onInput={(value) => tuner.tune({ strength: value })}
            onDone={onDone}
          />
          <Slider
            label="Lag"
            about="Let this limb alone come later"
            value={phase - Math.floor(phase)}
            words={percent(phase - Math.floor(phase))}
            max={0.99}
            onInput={(value) => tuner.tune({ phase: value })}
            onDone={onDone}
          />
          <Slider
            label="Curl"
            about="From a stiff swing to a curl along the whole limb"
            value={curl}
            words={percent(curl)}
            max={1}
            step={0.05}
            onInput={(value) => tuner.tune({ curl: value })}
            onDone={onDone}
          />
        </>
      )}
    </div>
  );
}
