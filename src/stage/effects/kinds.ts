import type { BodyEffect, ClipEffect, Effect } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';

interface Amounts {
  readonly least: number;
  readonly most: number;
  readonly usual: number;
}

const SHARE = { least: 0, most: 1, usual: 1 };

const ON_CLIP: Record<ClipEffect['kind'], Amounts> = {
  /** How readily an end counts as still. */
  trim: { ...SHARE, usual: 0.5 },
  /** Frames a second. */
  resample: { least: 2, most: 120, usual: 30 },
  /** With gains, how far they apply. Without, the share of the widest smoothing. */
  smooth: { ...SHARE, usual: 0.35 },
  /** The shortest cycle, in seconds. */
  loop: { least: 0.2, most: 10, usual: 0.6 },
  timeWarp: SHARE,
  exaggerate: { least: -1, most: 3, usual: 0.5 },
};

const ON_BODY: Record<BodyEffect['kind'], Amounts> = {
  /** Seconds over which a pose comes and goes. */
  motionWarp: { least: 0.1, most: 5, usual: 0.6 },
  /** Seconds between the knots of the displacement. */
  constrain: { least: 0.05, most: 1, usual: 0.2 },
  keepContacts: SHARE,
  plantFeet: SHARE,
};

export const AMOUNTS = { ...ON_CLIP, ...ON_BODY };
export const EFFECT_KINDS = Object.keys(AMOUNTS) as Effect['kind'][];

export const isOnBody = (effect: Pick<Effect, 'kind'>): effect is BodyEffect => effect.kind in ON_BODY;
export const isOnClip = (effect: Pick<Effect, 'kind'>): effect is ClipEffect => effect.kind in ON_CLIP;

export const worksOnBody = ({ effects }: TrackState): boolean =>
  effects?.some((effect) => isOnBody(effect) && !effect.off) ?? false;
