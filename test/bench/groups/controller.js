import { doodles } from '../../../assets/doodles.ts';
import { createStage, platformerController } from '../../../src/index.ts';
import { bodyOf } from '../../../src/motion/starters/kit/body.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { controlled, slideOf } from '../../support/control.js';
import { doodleModel } from '../../support/doodles.js';
import { figure, millisecondsOf, timeEach } from '../timing.js';

const PUPPETS = 200;
const MODELS = Object.keys(doodles).map(doodleModel);
/** A copy shares no clips with its original. */
const strangers = () => range(20).map((i) => ({ ...MODELS[i % MODELS.length] }));

/** Each is in a blend of two gaits, and some are always in a transition. */
function crowdTicks() {
  const stage = createStage();
  const crowd = range(PUPPETS).map((i) => {
    const puppet = stage.add(MODELS[i % MODELS.length]);
    puppet.setController(platformerController());
    puppet.controls.set('speed', 0.95);
    return puppet.controls;
  });
  const tick = (i) => {
    crowd[i % PUPPETS].trigger('wave');
    stage.advance(1 / 60);
  };
  range(PUPPETS).forEach(tick);
  return timeEach(range(600), tick);
}

const slides = (speed) =>
  MODELS.flatMap((model) => {
    const { puppet, controls, play } = controlled(model);
    controls.set('speed', speed);
    const ticks = play(300).slice(60);
    return bodyOf(stateOf(puppet)).feet.map(({ path }) => 100 * slideOf(ticks, path.at(-1)));
  });

function timesToPrepare() {
  const times = strangers().map((model) => millisecondsOf(controlled(model).controls.prepare));
  return times.slice(MODELS.length);
}

export function measure() {
  const prepared = timesToPrepare();
  const known = MODELS.map((model) => controlled(model));
  return [
    figure(
      'a first platformer of a model',
      strangers().map((model) => millisecondsOf(() => controlled(model))),
    ),
    figure(
      'another of that model',
      timeEach(range(40), (i) => controlled(known[i % known.length].puppet.model)),
    ),
    figure('prepare all its clips', prepared),
    figure(`a tick of ${PUPPETS} platformers`, crowdTicks()),
    figure('foot slide in a walk', slides(0.5), '%'),
    figure('foot slide half way to a run', slides(0.95), '%'),
    figure('foot slide in a run', slides(2), '%'),
  ];
}
