// From a side of a cut to a puppet: it is put where it is seen, and gets its share of the tracks.
import type { Binding } from '../../components/values/binding.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { invert, multiply, NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { lerp } from '../../systems/kinematics/vector.ts';
import { carry } from '../../systems/mapping/carry.ts';
import type { Side } from '../modeling/cut/side.ts';
import { offsetsFrom, wholeOffsets } from '../modeling/offsets.ts';
import { place } from '../modeling/place.ts';
import type { Posed } from '../modeling/posed.ts';
import { carriedTracks, inAxes } from './carry-tracks.ts';
import { asOneStep, commit, presentPuppet } from './core.ts';
import { type Editing, withFreshTracks } from './editing.ts';
import { carryLiveTracks, shareLiveTracks, turnLiveTracks } from './live-tracks.ts';
import { wholeTurns } from './read-pose.ts';

/** `id` is the cut puppet's own, or a new one. */
export function commitSide(cut: Editing, id: number, before: PuppetState, posed: Posed, side: Side): void {
  const { core } = cut;
  const { model, offsets, top, fraction, origins } = side;
  const carried = (binding: Binding) => carry(binding, before.model.skeleton, model.skeleton, origins);
  const own: PuppetState = { model, offsets, tracks: carriedTracks(before, model.skeleton, origins) };
  const state = id === cut.id ? own : withFreshTracks(core, own);
  asOneStep(core, () => {
    if (id === cut.id) carryLiveTracks(core.world, cut.entity(), model, carried);
    commit(core, id, state);
    const { entity } = presentPuppet(core, id);
    if (id !== cut.id) shareLiveTracks(core.world, cut.entity(), entity, carried);
    if (!origins.includes(-1)) return;

    // What a severed bone inherited is the difference between how it was seen, and how the side's own tracks pose it.
    const bones = bonesOf(model.skeleton);
    const alone = wholeTurns(core.world, entity);
    const lostBy = (bone: number) => multiply(posed.turns[origins[bone]], invert(alone[bone]));
    const inherited = top === 0 ? NO_TURN : lostBy(origins.indexOf(top));
    const frozen = bones.map(() => inherited);
    for (const [bone, { parent }] of bones.entries()) {
      if (parent > 0) frozen[bone] = origins[parent] < 0 ? lostBy(bone) : frozen[parent];
    }
    const old = bonesOf(before.model.skeleton);
    const seenAt = top === 0 ? undefined : lerp(posed.joints[old[top].parent], posed.joints[top], fraction);
    turnLiveTracks(core.world, entity, inherited);
    commit(core, id, {
      model: seenAt ? place(model, { from: bones[0].position, to: seenAt }) : model,
      offsets: offsetsFrom(
        bones,
        wholeOffsets(side).map((offset, bone) => multiply(frozen[bone], offset)),
      ),
      tracks: seenAt ? state.tracks.map((track) => inAxes(track, inherited)) : state.tracks,
    });
  });
}
