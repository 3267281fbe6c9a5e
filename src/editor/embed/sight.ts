// Keeps the creatures on the mini-editor's paper, which may have no buttons for the view.
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boxAround, boxAt, boxOfVertices, middleOf, sidesOf } from '../../../systems/kinematics/box.ts';
import { clamp, leastBy } from '../../../systems/kinematics/scalar.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';

/** Paper to grow a limb on, at each side, as a share of the creatures' size. Fitting leaves more across anyway. */
const ROOM: Vec2 = [0.1, 0.3];
/** How far a creature may go before the view goes along, as a share of its size. An idle stays within it. */
const SLACK = 0.2;
/** A recorded body waits for its turn shrunk to a speck, far from the one that plays. */
const SPECK = 0.02;

const boxOf = (puppet: Puppet): Box => boxOfVertices(puppet.mesh().positions);
const spanOf = (box: Box): number => Math.max(...sidesOf(box));
/** Cheap enough for every frame, which the skin is not. */
const boxOfJoints = (puppet: Puppet): Box =>
  boxAround(puppet.joints().map(({ position: [x, y] }) => boxAt([x, y], [0, 0])));

export function createSight({ stage, viewport }: Context) {
  let lead: { puppet: Puppet; slack: number; span: number } | undefined;
  let strayed: Vec2 = [0, 0];

  function seen(): Box | undefined {
    const boxes = stage.puppets.map(boxOf);
    const least = SPECK * Math.max(...boxes.map(spanOf));
    const shown = boxes.filter((box) => spanOf(box) >= least);
    return shown.length > 0 ? boxAround(shown) : undefined;
  }

  function isWithin([above, below]: Vec2): boolean {
    const box = seen();
    if (!box) return true;
    const [left, top] = viewport.toScreen([box.left, box.top]);
    const [right, bottom] = viewport.toScreen([box.right, box.bottom]);
    const [width, height] = viewport.size.value;
    return left >= 0 && right <= width && top >= above && bottom <= height - below;
  }

  function fit(): void {
    const box = seen();
    if (!box) return;
    const [across, down] = sidesOf(box).map((length, axis) => length * ROOM[axis]);
    viewport.fit({
      left: box.left - across,
      top: box.top - down,
      right: box.right + across,
      bottom: box.bottom + down,
    });
    [lead, strayed] = [undefined, [0, 0]];
  }

  function largest(): typeof lead {
    const puppet = leastBy(stage.puppets, (each) => -spanOf(boxOf(each)));
    return puppet && { puppet, slack: SLACK * spanOf(boxOf(puppet)), span: spanOf(boxOfJoints(puppet)) };
  }

  return {
    /** Shows the creatures, with room all round them. */
    fit,
    /** False in a close-up, which is the user's own choice. */
    isWhole: () => isWithin([0, 0]),
    /** Steps back if a part is off the paper or under a bar. */
    bringBack(): void {
      if (isWithin(viewport.covered.value)) return;
      const before = viewport.zoom.value;
      fit();
      viewport.zoomBy(Math.min(1, before / viewport.zoom.value));
    },
    /** After an edit, another creature may be the largest. */
    reconsider(): void {
      lead = undefined;
    },
    /** Advances the stage, and goes along with the largest creature if its motion travels. */
    advance(seconds: number): void {
      if (!lead || !stage.puppets.includes(lead.puppet)) lead = largest();
      const from = lead && middleOf(boxOfJoints(lead.puppet));
      stage.advance(seconds);
      if (!lead || !from || !stage.puppets.includes(lead.puppet)) return;
      if (spanOf(boxOfJoints(lead.puppet)) < SPECK * lead.span) lead = largest() ?? lead;
      const [to, { slack }] = [middleOf(boxOfJoints(lead.puppet)), lead];
      const [x, y] = strayed.map((far, axis) => far + to[axis] - from[axis]);
      strayed = [clamp(x, -slack, slack), clamp(y, -slack, slack)];
      const zoom = viewport.zoom.value;
      if (x !== strayed[0] || y !== strayed[1]) viewport.panBy([zoom * (strayed[0] - x), zoom * (strayed[1] - y)]);
    },
  };
}
