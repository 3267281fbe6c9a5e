// A crowd's tick against three.js: sample two clips, blend them, pose the skeleton, and write the matrix palette.
import { range } from '../../../systems/kinematics/scalar.ts';
import { modelLike, ourCrowd, PUPPETS, platformer, springs, threeCrowd, withoutWebAssembly } from '../crowds.js';
import { figure, inTurns, millisecondsOf, ratio } from '../timing.js';

/** A game puts each puppet in a new place before each tick. */
function steered(stage) {
  const { puppets } = stage;
  return {
    advance(seconds) {
      for (let p = 0; p < puppets.length; p++) puppets[p].displace(stage.time, p);
      stage.advance(seconds);
    },
  };
}

/** While its clips play for the first time, each model retargets every frame that it reaches. */
function firstTicks() {
  const stage = ourCrowd({ modelOf: modelLike });
  return range(30).map(() => millisecondsOf(() => stage.advance(1 / 60)));
}

export function measure() {
  const crowds = {
    ours: ourCrowd(),
    three: threeCrowd(),
    plain: withoutWebAssembly(ourCrowd),
    moving: steered(ourCrowd()),
    tenfold: ourCrowd({ count: 10 * PUPPETS }),
    different: ourCrowd({ modelOf: modelLike }),
    lively: ourCrowd({ does: [platformer, springs] }),
  };
  const ticks = Object.entries(crowds).map(([name, crowd]) => [name, () => crowd.advance(1 / 60)]);
  const { ours, three, plain, moving, tenfold, different, lively } = inTurns(Object.fromEntries(ticks));
  return [
    figure(`${PUPPETS} puppets, 32 bones, two tracks`, ours),
    figure('the same without WebAssembly', plain),
    figure('the same in three.js', three),
    ratio("three.js's time over ours, aim 12", three, ours, { isGain: true }),
    ratio('the gain from SIMD', plain, ours, { isGain: true }),
    ratio('each put in a new place', moving, ours),
    ratio('ten times the crowd, aim 13', tenfold, ours),
    ratio('every model different, aim 1.5', different, ours),
    figure('the same while its clips are new', firstTicks()),
    ratio('state machines and springs, aim 3', lively, ours),
  ];
}
