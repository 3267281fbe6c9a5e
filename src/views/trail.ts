// What the trails of both versions of PixiJS share: their options, and where their joint is.
import { mat4 } from 'gl-matrix';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { mix } from '../../systems/kinematics/scalar.ts';
import { createStreak, STREAK_TEXELS } from '../../systems/render/streak.ts';
import { AFFINE } from '../../systems/skinning/affine.ts';
import { checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import type { JointName, Player } from '../player/player-api.ts';
import type { Puppet } from '../stage/puppet.ts';

export interface TrailOptions {
  /** How far back it reaches. Default 0.3. */
  seconds?: number;
  /** At its widest, in its parent's units. Default 16. */
  width?: number;
  /** As 0xRRGGBB. Default: a crayon's orange. */
  colour?: number;
}

/** Writes where a joint is drawn, and the time of that. Returns false if it is gone. */
export type Follow = (out: { x: number; y: number; time: number }) => boolean;

/** The rope is to have this scale and tint. `update` moves its points, and returns whether there is anything to show. */
export function planTrail(points: readonly { x: number; y: number }[], follow: Follow, options: TrailOptions = {}) {
  checkOptions(options);
  const { seconds = 0.3, width = 16, colour = 0xffa23e } = options;
  checkNumber('options.seconds', seconds, 0.01, 60);
  checkNumber('options.width', width, 0.01, 1e6);
  checkNumber('options.colour', colour, 0, 0xffffff);
  const scale = width / STREAK_TEXELS.across;
  const extend = createStreak(points, seconds);
  const now = { x: 0, y: 0, time: 0 };
  const update = (): boolean => {
    const there = follow(now);
    if (there) extend(now.x / scale, now.y / scale, now.time);
    return there;
  };
  return { scale, tint: colour, update };
}

const drawnTime = ({ clock }: World): number => clock.seconds + clock.between * TICK_SECONDS;

export function followPlayer(player: Player, joint: JointName): Follow {
  if (typeof player?.joint !== 'function') throw badArgument('player', 'must be a player');
  player.find(joint);
  return (out) => {
    if (player.destroyed) return false;
    const { x, y } = player.joint(joint);
    out.x = x;
    out.y = y;
    out.time = drawnTime(player.world);
    return true;
  };
}

export function followPuppet(world: World, puppet: Puppet, joint: string, view: { readonly tilt: number }): Follow {
  const entityOf = () => world.puppets.find((entity) => world.components.Rig.id[entity] === puppet?.id);
  const first = entityOf();
  if (first === undefined || world.components.Rig.model[first] !== puppet.model)
    throw new AniMeshError('gone', 'puppet is not on this stage', { argument: 'puppet' });
  if (!puppet.model.skeleton.some(({ name }) => name === joint))
    throw new AniMeshError('gone', `joint names no joint: ${JSON.stringify(joint)}`, { argument: 'joint' });
  const bind = mat4.create();

  function drawn(entity: number, axis: number): number {
    const { previousPalette, palette } = world.components.Skin;
    let total = 0;
    for (let k = 0, at = AFFINE * entity + 4 * axis; k < 4; k++, at++)
      total += mix(previousPalette[at], palette[at], world.clock.between) * bind[12 + k];
    return total;
  }

  return (out) => {
    const { Rig, Pose } = world.components;
    const entity = entityOf();
    if (entity === undefined) return false;
    const { skeleton, inverseBinds } = Rig.model[entity];
    const index = skeleton.findIndex(({ name }) => name === joint);
    if (index < 0) return false;
    mat4.invert(bind, inverseBinds.subarray(16 * index, 16 * index + 16));
    const joints = Rig.joints[entity];
    const pivot = Pose.world[AFFINE * joints[0] + 3];
    out.x =
      pivot + (drawn(joints[index], 0) - pivot) * Math.cos(view.tilt) + drawn(joints[index], 2) * Math.sin(view.tilt);
    out.y = drawn(joints[index], 1);
    out.time = drawnTime(world);
    return true;
  };
}
