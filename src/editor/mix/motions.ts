// The motions that can be mixed for a puppet.
import type { Clip } from '../../../components/values/clip.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { sameTree } from '../../../systems/kinematics/lineage.ts';
import { STARTER_NAMES, starterMotion } from '../../motion/starters/starter-motion.ts';
import { asRecorded } from '../../stage/effects/as-recorded.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import { freshName } from '../../wording.ts';
import { asPlayedBy, bakedAlone } from './as-played.ts';

/** Each is made when it is first wanted. */
interface Forms {
  clip(): Clip;
  /** On the skeleton of the puppet that it is mixed for. */
  played(): Clip;
}

export interface Motion extends Forms {
  /** No other motion has it. */
  readonly label: string;
  /** Whether a track on the stage plays it. The others are starters. */
  readonly onStage: boolean;
  /** The take as it was recorded, if effects have changed it. */
  readonly recorded?: Forms;
}

function once(make: () => Clip): () => Clip {
  let clip: Clip | undefined;
  return () => (clip ??= make());
}

/** `swing` is a single bone, and mixes with no body. */
export const startersFor = (puppet: Puppet): Motion[] =>
  STARTER_NAMES.filter((name) => name !== 'swing').map((label) => {
    const clip = once(() => ({ ...starterMotion(label, puppet), cyclic: true }));
    return { label, onStage: false, clip, played: once(() => asPlayedBy(stateOf(puppet).model, clip())) };
  });

/** `tracks` are the owner's, of one clip. A take of one limb means nothing without its mapping, so it is always baked. */
function formsOf(puppet: Puppet, owner: Puppet, tracks: readonly TrackState[]): Forms {
  const top = tracks[tracks.length - 1];
  const mapped = tracks.some(({ request }) => request.mapping);
  const clip = once(() => (mapped ? bakedAlone(stateOf(owner).model, tracks) : top.clip));
  const own = owner === puppet && !mapped ? top : undefined;
  return { clip, played: once(() => asPlayedBy(stateOf(puppet).model, clip(), own)) };
}

/** The clips of all tracks, the puppet's own and newest first. Keys are no clip, and starters are offered anyway. */
export function motionsOnStage(puppet: Puppet, puppets: readonly Puppet[]): Motion[] {
  const owners = new Map<Clip, Puppet>();
  for (const owner of [puppet, ...puppets])
    for (const { clip } of owner.tracks.toReversed()) if (!owners.has(clip)) owners.set(clip, owner);
  const taken: string[] = [...STARTER_NAMES];
  return [...owners]
    .filter(([{ keyed, starter, idle }]) => !keyed && !starter && !idle)
    .map(([clip, owner]) => {
      const label = freshName(clip.name, taken);
      taken.push(label);
      const tracks = stateOf(owner).tracks.filter((track) => track.clip === clip);
      const recorded = tracks[0].recorded && formsOf(puppet, owner, tracks.map(asRecorded));
      return { label, onStage: true, ...formsOf(puppet, owner, tracks), ...(recorded && { recorded }) };
    });
}

/**
 * Motions of one skeleton stay as they are, and keep their depth. Others meet on the puppet's: carried to the first
 * one's skeleton and mapped back, a dog's dance would come out as a person's.
 */
export function clipsToMix(motions: readonly Forms[]): Clip[] {
  const clips = motions.map(({ clip }) => clip());
  return clips.every(({ skeleton }) => sameTree(skeleton, clips[0].skeleton))
    ? clips
    : motions.map(({ played }) => played());
}
