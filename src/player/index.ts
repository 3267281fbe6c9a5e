// What the entry points for both versions of PixiJS export alike.
export type { Ghost, GhostOptions } from './ghost.ts';
export type {
  AttachOptions,
  Capsule,
  JointName,
  Player,
  PlayerBody,
  PlayerEvent,
  PlayerOptions,
  Point,
} from './player-api.ts';
