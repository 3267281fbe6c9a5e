import type { Vec2 } from '../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../systems/kinematics/bones.ts';
import { subtract } from '../../systems/kinematics/vector.ts';
import { checkFlag } from '../check-values.ts';
import { checkNumber, checkPoint } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { cutAlong, cutOff, type Parted } from '../modeling/cut/cut.ts';
import { riggedOffcut } from '../modeling/cut/offcut.ts';
import { insertJoint } from '../modeling/insert-joint.ts';
import type { MergeLayer } from '../modeling/merge/merge.ts';
import { requireJoint } from '../modeling/shape.ts';
import { freeForMerge } from './attach/attach-edits.ts';
import { handingOnRiders } from './attach/keep-riders.ts';
import { asOneStep, commit, commitScene, presentPuppet } from './core.ts';
import { commitSide } from './cut-puppet.ts';
import { createEditing, type Editing, withFreshTracks } from './editing.ts';
import { followingHeir } from './follow-heir.ts';
import { graftPart } from './graft.ts';
import { shareLiveTracks } from './live-tracks.ts';
import { turnIntoProp } from './props.ts';
import { posedJoints, posedOf } from './read-pose.ts';

export interface MergePlace {
  /** The part's joint. */
  joint: string;
  /** The host's joint. The part's is moved onto it, and takes its name. */
  onto: string;
  /** Instead, the part goes this far along the bone that ends at `onto`, which is split there. */
  fraction?: number;
  /** Instead, the part stays where it is, and a new bone joins the two joints. */
  bridge?: boolean;
  /** Default `weld`: one smooth body where both are drawn, and otherwise in front. */
  layer?: MergeLayer;
}

/** Edits that make or use up puppets. They speak of ids here, and of handles in `Puppet`. */
export function bodyEdits(editing: Editing) {
  const { core, id, state, entity, reshape } = editing;
  const posed = () => posedOf(core.world, entity());

  function commitParts({ sides, offcuts }: Parted): number[] {
    const [before, seen] = [state(), posed()];
    const ids = [id, ...[...sides.slice(1), ...offcuts].map(() => ++core.lastId)];
    return handingOnRiders(core, id, () => {
      // The first side comes last, since the others copy its live tracks.
      for (let i = sides.length - 1; i >= 0; i--) commitSide(editing, ids[i], before, seen, sides[i]);
      for (const [i, piece] of offcuts.entries())
        commit(core, ids[sides.length + i], { ...riggedOffcut(before, seen, piece), tracks: [] });
      const { prop } = before.model;
      if (prop) for (const piece of ids) turnIntoProp(createEditing(core, piece), prop);
      return { heirs: ids };
    });
  }

  function limbOff(limb: string): Parted {
    const parted = cutOff(state(), requireJoint(bonesOf(state().model.skeleton), 'limb', limb));
    if (!parted) throw new AniMeshError('impossible', 'That bone is no limb that can come off', { argument: 'limb' });
    return parted;
  }

  return {
    cut(from: Vec2, to: Vec2): number[] {
      checkPoint('from', from, 2);
      checkPoint('to', to, 2);
      const parted = cutAlong(state(), posed(), from, to);
      return parted ? commitParts(parted) : [];
    },
    sever: (limb: string): number => commitParts({ ...limbOff(limb), offcuts: [] })[1],
    copy(limb: string | undefined): number {
      const copy = ++core.lastId;
      if (limb === undefined) {
        commit(core, copy, withFreshTracks(core, state()));
        shareLiveTracks(core.world, entity(), presentPuppet(core, copy).entity, (binding) => binding);
      } else commitSide(editing, copy, state(), posed(), limbOff(limb).sides[1]);
      return copy;
    },
    removeLimb(limb: string): void {
      handingOnRiders(core, id, () => {
        commitSide(editing, id, state(), posed(), limbOff(limb).sides[0]);
        return { heirs: [id] };
      });
    },
    merge(other: number, at: MergePlace): void {
      if (other === id)
        throw new AniMeshError('impossible', "A puppet can't be merged with itself", { argument: 'other' });
      if (typeof at !== 'object' || !at) throw badArgument('at', 'must say where, as { joint, onto }');
      const { fraction, bridge = false, layer = 'weld' } = at;
      checkFlag('at.bridge', bridge);
      if (fraction !== undefined) checkNumber('at.fraction', fraction, Number.EPSILON, 1 - Number.EPSILON);
      if (!['weld', 'front', 'behind'].includes(layer)) throw badArgument('at.layer', 'must be weld, front or behind');
      const part = createEditing(core, other);
      const joint = requireJoint(bonesOf(part.state().model.skeleton), 'at.joint', at.joint);
      requireJoint(bonesOf(state().model.skeleton), 'at.onto', at.onto);
      asOneStep(core, () => {
        const split = fraction === undefined ? undefined : insertJoint(state(), at.onto, fraction);
        if (split) reshape(split);
        const onto = boneNamed(bonesOf(state().model.skeleton), split?.name ?? at.onto);
        freeForMerge(core, id, other);
        handingOnRiders(core, other, () => {
          const guest = { shape: part.state(), posed: posedOf(core.world, part.entity()), joint };
          const by = bridge
            ? undefined
            : subtract(posedJoints(core.world, entity())[onto].position, guest.posed.joints[joint]);
          graftPart(editing, onto, guest, bridge, layer);
          commit(core, other, undefined);
          return { heirs: [id], by };
        });
        const { scene } = core.world;
        if (scene.guide?.puppet === other)
          commitScene(
            core,
            followingHeir(scene, () => id),
          );
      });
    },
  };
}
