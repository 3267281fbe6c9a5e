// Where a dragged part would attach if it were let go now.
import type { Vec3 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy, mix, range } from '../../../systems/kinematics/scalar.ts';
import { distance, lerp, nearestShare, onPage } from '../../../systems/kinematics/vector.ts';
import { indexTriangles } from '../../modeling/mesh/triangle-index.ts';
import type { MergePlace } from '../../stage/body-edits.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';

/** In pixels: how near a joint or a bone draws the part onto itself, and how far beside the flesh it still sticks. */
const SNAP = { joint: 15, bone: 9, flesh: 14 };
/** The end by which a part was cut off wins over another end that is this many pixels nearer. */
const ROOT_BONUS = 25;
/** In pixels: an end that is dropped this near to a creature was probably meant to stick. */
const NEAR_MISS = 40;
const NEAR_START = 0.4;
/** Shares of a body that another covers: most of a part, and much of both. */
const [BURIED, ENTANGLED] = [0.6, 0.15];

export interface Attachment {
  readonly host: Puppet;
  readonly place: MergePlace;
  /** The part's end, and the point of the host's skeleton that it joins. */
  readonly from: Vec3;
  readonly to: Vec3;
}

const hostsOf = ({ stage }: Context, part: Puppet): Puppet[] =>
  stage.puppets.filter((host) => host !== part && !host.model.prop && !part.model.prop);

export function attachmentOf(context: Context, part: Puppet, reach = SNAP.flesh): Attachment | undefined {
  const zoom = context.viewport.zoom.value;
  const own = part.joints();
  const ends = bonesOf(part.model.skeleton).flatMap(({ children }, joint) =>
    children.length === (joint === 0 ? 1 : 0) ? [joint] : [],
  );
  const candidates = hostsOf(context, part).flatMap((host) => {
    const bones = bonesOf(host.model.skeleton);
    const seen = host.joints().map(({ position }) => onPage(position));
    return ends.flatMap((end) => {
      const from = onPage(own[end].position);
      const beside = range(bones.length)
        .slice(1)
        .map((bone) => {
          const { parent, radius } = bones[bone];
          const share = nearestShare(from, seen[parent], seen[bone]);
          const to = lerp(seen[parent], seen[bone], share);
          return { bone, share, to, outside: zoom * (distance(from, to) - mix(bones[parent].radius, radius, share)) };
        });
      const flesh = leastBy(beside, ({ outside }) => outside);
      const bone = leastBy(beside, ({ to }) => distance(from, to));
      if (!flesh || !bone || flesh.outside > reach) return [];
      const joint = leastBy(seen.keys(), (i) => distance(from, seen[i])) ?? 0;
      const at = (to: Vec3, onto: number, more: Partial<MergePlace> = {}) => ({
        score: Math.max(0, flesh.outside) - (end === 0 ? ROOT_BONUS : 0),
        attachment: { host, from, to, place: { joint: own[end].name, onto: bones[onto].name, ...more } },
      });
      if (zoom * distance(from, seen[joint]) <= SNAP.joint) return [at(seen[joint], joint)];
      if (zoom * distance(from, bone.to) <= SNAP.bone) return [at(bone.to, bone.bone, { fraction: bone.share })];
      // A new bone turns with the bone that ends at its joint. Near a bone's start the flesh follows the one before.
      const onto = flesh.share < NEAR_START ? bones[flesh.bone].parent : flesh.bone;
      return [at(seen[onto], onto, { bridge: true })];
    });
  });
  return leastBy(candidates, ({ score }) => score)?.attachment;
}

function shareOver(part: Puppet, host: Puppet): number {
  const [{ positions, indices }, own] = [host.mesh(), part.mesh().positions];
  const flesh = indexTriangles(positions, indices);
  const covered = new Set<number>();
  for (let at = 0; at < own.length; at += 3) flesh.over([own[at], own[at + 1]], () => void covered.add(at));
  return covered.size / (own.length / 3);
}

export const isBuried = (part: Puppet, host: Puppet): boolean => shareOver(part, host) > BURIED;

/** In a weld a buried part would vanish, and two bodies that lie over each other would crumple into one lump. */
export const spoilsWeld = (part: Puppet, host: Puppet): boolean =>
  isBuried(part, host) || Math.min(shareOver(part, host), shareOver(host, part)) > ENTANGLED;

/** Whether a part lies on a creature, or ends near one. */
export const isByCreature = (context: Context, part: Puppet): boolean =>
  attachmentOf(context, part, NEAR_MISS) !== undefined ||
  hostsOf(context, part).some((host) => shareOver(part, host) > 0);
