// From a side of a cut to a puppet: it is put where it is seen, and gets its share of the tracks.
import type { Binding } from '../../components/values/binding.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { invert, multiply } from '../../systems/kinematics/quaternion.ts';
import { lerp } from '../../systems/kinematics/vector.ts';
import { carry } from '../../systems/mapping/carry.ts';
import { repose } from '../../systems/schedule.ts';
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
    if (top === 0) return;
    const { entity } = presentPuppet(core, id);
    if (id !== cut.id) shareLiveTracks(core.world, cut.entity(), entity, carried);
    repose(core.world, entity);

    // What the side inherited is the difference between how it was seen, and how its own tracks alone pose it.
    const inherited = multiply(posed.turns[top], invert(wholeTurns(core.world, entity)[origins.indexOf(top)]));
    const bones = bonesOf(model.skeleton);
    const seenAt = lerp(posed.joints[bonesOf(before.model.skeleton)[top].parent], posed.joints[top], fraction);
    turnLiveTracks(core.world, entity, inherited);
    commit(core, id, {
      model: place(model, { from: bones[0].position, to: seenAt }),
      offsets: offsetsFrom(
        bones,
        wholeOffsets(side).map((offset) => multiply(inherited, offset)),
      ),
      tracks: state.tracks.map((track) => inAxes(track, inherited)),
    });
  });
}
