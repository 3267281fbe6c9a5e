import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JointLimits } from '../../../components/values/skeleton.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { clamp, DEGREE, leastBy, wrapAngle } from '../../../systems/kinematics/scalar.ts';
import { distanceToSegment, onPage } from '../../../systems/kinematics/vector.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { pickBone } from '../picking.ts';
import { createBoneDrag, type Grip } from './bone-drag.ts';
import type { PointerInput, Tool } from './tool.ts';
import { drawSmallWedge, drawWedge, type Wedge, wedgesOf } from './wedge.ts';

/** What a click gives a free bone: narrow enough to show in most motions. */
const FIRST_LIMITS: JointLimits = [-30 * DEGREE, 30 * DEGREE];
/** The outer half of an edge is hit within this many pixels. */
const REACH = { mouse: 16, touch: 28 };
/** The two edges never meet behind the hinge, where nobody could tell them apart. */
const WIDEST = 170 * DEGREE;

export interface LimitsTool extends Tool {
  /** The bone whose wedge is in hand, while it has limits. */
  readonly chosen: ReadonlySignal<{ puppet: Puppet; name: string } | undefined>;
  /** Takes that bone's limits away. */
  clear(): void;
}

/** A click on a bone gives it a wedge to move in, and a drag on an edge of the wedge sets that limit. */
export function createLimitsTool(context: Context): LimitsTool {
  const drag = createBoneDrag<Grip & { edge?: number }>(context);
  const clicked = signal<{ puppet: Puppet; name: string } | undefined>(undefined);
  const chosen = computed(() => {
    const bone = clicked.value;
    const present = bone && context.puppets.value.includes(bone.puppet);
    return present && bone.puppet.model.skeleton.some(({ name, limits }) => name === bone.name && limits)
      ? bone
      : undefined;
  });

  function edgeAt({ screen, touch }: PointerInput): { puppet: Puppet; wedge: Wedge; edge: number } | undefined {
    const bone = chosen.value;
    const wedge = bone && wedgesOf(context, bone.puppet).find(({ name }) => name === bone.name);
    if (!wedge) return undefined;
    const { limits, radius, pointAt } = wedge;
    const gapTo = (edge: number) =>
      distanceToSegment(
        onPage(screen),
        onPage(pointAt(limits[edge], radius / 2)),
        onPage(pointAt(limits[edge], radius)),
      );
    const edge = leastBy([0, 1], gapTo) ?? 0;
    return gapTo(edge) <= REACH[touch ? 'touch' : 'mouse'] ? { puppet: bone.puppet, wedge, edge } : undefined;
  }

  /** Against the wedge as it was taken, so that a resting hand changes nothing while the puppet moves on. */
  function grip(puppet: Puppet, { name, limits, turnAt }: Wedge, edge: number, taken: Vec2) {
    let [last, turn] = [turnAt(taken), limits[edge]];
    const held = {
      puppet,
      edge,
      follow(at: Vec2) {
        const now = turnAt(context.viewport.toScreen(at));
        [last, turn] = [now, turn + wrapAngle(now - last)];
        // The edges of a closed wedge lie on each other, and the way of the drag says which is meant.
        if (limits[0] === limits[1]) held.edge = Number(turn > 0);
        puppet.setLimits(name, held.edge ? [limits[0], clamp(turn, 0, WIDEST)] : [clamp(turn, -WIDEST, 0), limits[1]]);
      },
    };
    return held;
  }

  return {
    ...drag,
    chosen,
    clear() {
      const bone = chosen.value;
      if (bone) context.edit(() => bone.puppet.setLimits(bone.name, null));
    },
    down(pointer) {
      const taken = edgeAt(pointer);
      if (taken) return drag.start(grip(taken.puppet, taken.wedge, taken.edge, pointer.screen), pointer);
      const hit = pickBone(context, pointer.at);
      clicked.value = hit && { puppet: hit.puppet, name: hit.bones[hit.bone].name };
      if (!hit) return context.say('Click a bone to say how far it may swing.');
      const { name, limits = FIRST_LIMITS } = hit.bones[hit.bone];
      drag.start({ puppet: hit.puppet }, pointer, () => hit.puppet.setLimits(name, limits));
    },
    marks(hover) {
      const held = drag.held();
      const edge = held ? held.edge : hover && edgeAt(hover)?.edge;
      const hit = hover && !held && edge === undefined ? pickBone(context, hover.at) : undefined;
      return {
        cursor: edge === undefined ? (hit ? 'pointer' : 'default') : held ? 'grabbing' : 'grab',
        bones: true,
        focus: hit && { puppet: hit.puppet, bones: [hit.bone] },
        draw(pen) {
          for (const puppet of context.stage.puppets)
            for (const wedge of wedgesOf(context, puppet)) {
              if (chosen.value?.puppet === puppet && chosen.value.name === wedge.name) drawWedge(pen, wedge, edge);
              else drawSmallWedge(pen, wedge);
            }
        },
      };
    },
  };
}
