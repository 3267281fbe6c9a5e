// Drives a puppet's controller tick by tick, and measures what shows.
import { createStage, platformerController } from '../../src/index.ts';
import { heightOf } from '../../src/stage/control/height.ts';
import { editingOf, stateOf } from '../../src/stage/puppet.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { add, distance, subtract } from '../../systems/kinematics/vector.ts';

export const clip = (name, more) => ({ kind: 'clip', clip: name, ...more });

export function controlled(model, controller = platformerController()) {
  const stage = createStage();
  const puppet = stage.add(model);
  puppet.setController(controller);
  const steering = (name) => stage.world.components.Steering[name][editingOf(puppet).entity()];
  const pose = () => puppet.joints().map(({ position }) => position);
  /** The pose and the travel of each tick. */
  const play = (ticks) =>
    range(ticks).map(() => {
      stage.advance(1 / 60);
      return { joints: pose(), travel: steering('travel') };
    });
  return { stage, puppet, controls: puppet.controls, height: heightOf(stateOf(puppet)), steering, pose, play };
}

export const gapOf = (a, b) => Math.max(...a.map((joint, i) => distance(joint, b[i])));

/** How far any joint is, at worst, from where its last two ticks were taking it. A pop is a large one. */
export const joltOf = (ticks) =>
  Math.max(
    ...ticks.slice(2).map(({ joints }, i) =>
      gapOf(
        joints,
        ticks[i + 1].joints.map((joint, k) => add(joint, subtract(joint, ticks[i].joints[k]))),
      ),
    ),
  );

/** How fast a foot goes over the ground in the fifth of the time for which it is stillest, over how fast the body goes. */
export function slideOf(ticks, foot) {
  const slides = ticks
    .slice(1)
    .map(({ joints, travel }, i) => distance(add(joints[foot], [travel, 0, 0]), ticks[i].joints[foot]))
    .sort((a, b) => a - b);
  const stillest = slides.slice(0, Math.round(slides.length / 5));
  const pace = ticks.reduce((total, { travel }) => total + Math.abs(travel), 0) / ticks.length;
  return stillest.reduce((total, slide) => total + slide, 0) / stillest.length / pace;
}
