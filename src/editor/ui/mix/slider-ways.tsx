// The ways of mixing that take a few menus and one slider.
import { useState } from 'preact/hooks';
import { alignInTime } from '../../../motion/align.ts';
import { blendSpace } from '../../../motion/blend-space.ts';
import { join } from '../../../motion/join.ts';
import { stretchFrames } from '../../../motion/kit/frames.ts';
import { addStyle } from '../../../motion/style.ts';
import { percent } from '../../../wording.ts';
import type { Mixer } from '../../mix/mixer.ts';
import { clipsToMix } from '../../mix/motions.ts';
import { labelsOnStage, Slider, useMixing, useMotion, useOnce } from './controls.tsx';

function usePair(mixer: Mixer, labels: readonly [string, string], starters: readonly [string, string]) {
  const onStage = labelsOnStage(mixer);
  return [useMotion(mixer, labels[0], onStage[0], starters[0]), useMotion(mixer, labels[1], onStage[1], starters[1])];
}

export function BlendTwo({ mixer }: { mixer: Mixer }) {
  const [a, b] = usePair(mixer, ['From', 'To'], ['walk', 'dance']);
  const pair = [a.motion, b.motion];
  const [share, setShare] = useState(0.5);
  const space = useOnce(() => blendSpace(clipsToMix(pair).map((clip, at) => ({ clip, at }))), pair);
  useMixing(mixer, () => mixer.preview.show(space().clipAt(share), `${a.label} + ${b.label}`, { inStep: true }), [
    space,
    share,
  ]);
  const words =
    share < 0
      ? `${percent(-share)} beyond ${a.label}`
      : share > 1
        ? `${percent(share - 1)} beyond ${b.label}`
        : `${percent(share)} ${b.label}`;
  return (
    <>
      {a.menu}
      {b.menu}
      <Slider label="How far" min={-0.5} max={1.5} step={0.05} value={share} words={words} onInput={setShare} />
    </>
  );
}

export function BorrowStyle({ mixer }: { mixer: Mixer }) {
  const styled = useMotion(mixer, 'The style of', 'run');
  const plain = useMotion(mixer, 'Compared to', 'walk');
  const target = useMotion(mixer, 'Put it on', labelsOnStage(mixer)[0], 'wave');
  const [amount, setAmount] = useState(0.5);
  const show = () => {
    const [own, from, to] = clipsToMix([target.motion, plain.motion, styled.motion]);
    const clip = addStyle(own, { from, to }, amount);
    mixer.preview.show(clip, `${target.label} in the style of ${styled.label}`, { inStep: true });
  };
  useMixing(mixer, show, [styled.motion, plain.motion, target.motion, amount]);
  return (
    <>
      {styled.menu}
      {plain.menu}
      {target.menu}
      <Slider
        label="How much"
        min={-1}
        max={2}
        step={0.05}
        value={amount}
        words={percent(amount)}
        onInput={setAmount}
      />
    </>
  );
}

export function MatchTiming({ mixer }: { mixer: Mixer }) {
  const [own, lead] = usePair(mixer, ['Play', 'In step with'], ['run', 'walk']);
  const [tempo, setTempo] = useState(1);
  const aligned = useOnce(() => {
    const [clip, reference] = clipsToMix([own.motion, lead.motion]);
    return alignInTime(clip, reference);
  }, [own.motion, lead.motion]);
  const show = () => {
    const clip = stretchFrames(aligned(), Math.round((aligned().frameCount - 1) / tempo) + 1);
    mixer.preview.show(clip, `${own.label} in step with ${lead.label}`, { inStep: true });
  };
  useMixing(mixer, show, [aligned, tempo]);
  const words = tempo === 1 ? `that of ${lead.label}` : `${percent(tempo)} of ${lead.label}`;
  return (
    <>
      {own.menu}
      {lead.menu}
      <Slider label="Tempo" min={0.5} max={2} step={0.05} value={tempo} words={words} onInput={setTempo} />
    </>
  );
}

export function JoinTwo({ mixer }: { mixer: Mixer }) {
  const [a, b] = usePair(mixer, ['First', 'Then'], ['walk', 'jump']);
  const [seconds, setSeconds] = useState(0.3);
  const show = () => {
    const [first, then] = clipsToMix([a.motion, b.motion]);
    mixer.preview.show(join(first, then, { seconds }), `${a.label}, then ${b.label}`, { inStep: true });
  };
  useMixing(mixer, show, [a.motion, b.motion, seconds]);
  return (
    <>
      {a.menu}
      {b.menu}
      <Slider
        label="Change over"
        min={0.1}
        max={1.5}
        step={0.05}
        value={seconds}
        words={`in ${seconds} s`}
        onInput={setSeconds}
      />
    </>
  );
}
