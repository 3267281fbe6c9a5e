import { SUN } from './shot.ts';

/** How a curve goes from a key to the next. */
export type Interpolation = 'step' | 'linear' | 'ease' | 'hermite';

/** What can be keyed on a puppet. `joint` and `pin` need a joint's name, and `morph` a morph's. */
export type PuppetProperty =
  'joint' | 'position' | 'turn' | 'size' | 'colour' | 'opacity' | 'paint' | 'morph' | 'along' | 'pin';
export type SceneProperty =
  | 'camera.position'
  | 'camera.zoom'
  | 'camera.tilt'
  | 'camera.fov'
  | 'camera.along'
  | 'light.position'
  | 'light.colour'
  | 'light.lamp';
/** `weight` is a track's. */
export type KeyProperty = PuppetProperty | SceneProperty | 'weight';

export interface Key {
  readonly time: number;
  readonly value: readonly number[];
  readonly interpolation: Interpolation;
  /**
   * Hermite handles, as change for each second; of a joint, radians about x, y and z. Without one the curve passes
   * smoothly through the key, and overshoots neither neighbour.
   */
  readonly slopeIn?: readonly number[];
  readonly slopeOut?: readonly number[];
  /** Collision avoidance added it, and may take it away again. */
  readonly sub?: boolean;
}

/** One property over time. Before its first key and after its last it holds their values. */
export interface Curve {
  readonly property: KeyProperty;
  /** Which joint or morph. */
  readonly name?: string;
  /** At least one, with rising times. */
  readonly keys: readonly Key[];
  /** A colour goes round the hues, and not straight through RGB. */
  readonly hsv?: boolean;
  /** The names that the values of a `paint` curve count. */
  readonly choices?: readonly string[];
  /** A pinned limb folds clockwise at 1, and anticlockwise at -1. Default: as it is drawn. */
  readonly fold?: 1 | -1;
}

export interface PropertyRules {
  readonly owner: 'puppet' | 'track' | 'scene';
  /** A `rotation` is a quaternion, a `colour` is r, g, b from 0 to 1, and a `choice` always steps. */
  readonly kind: 'numbers' | 'rotation' | 'colour' | 'choice';
  /** Its value where it has no keys. */
  readonly rest: readonly number[];
  readonly least: number;
  readonly most: number;
  /** It needs the name of a joint or a morph. */
  readonly named?: boolean;
}

const FAR = 1e7;
const numbers = (owner: PropertyRules['owner'], rest: number[], least = -FAR, most = FAR) =>
  ({ owner, kind: 'numbers', rest, least, most }) as const;

export const PROPERTIES: Readonly<Record<KeyProperty, PropertyRules>> = {
  /** A bone's turn in the puppet's axes. The root's turns the whole body. */
  joint: { ...numbers('puppet', [0, 0, 0, 1], -1, 1), kind: 'rotation', named: true },
  /** These three add to whatever the tracks do with the root. */
  position: numbers('puppet', [0, 0]),
  turn: numbers('puppet', [0]),
  size: numbers('puppet', [1], 0.001, 1000),
  /** It multiplies the paint. */
  colour: { ...numbers('puppet', [1, 1, 1], 0, 1), kind: 'colour' },
  opacity: numbers('puppet', [1], 0, 1),
  paint: { ...numbers('puppet', [0], 0), kind: 'choice' },
  morph: { ...numbers('puppet', [0], -10, 10), named: true },
  /** The share of its track's path that the puppet has come. */
  along: numbers('puppet', [0]),
  /** Where a joint is held, from the root's place at rest, and how firmly, from 0 to 1. */
  pin: { ...numbers('puppet', [0, 0, 0]), named: true },
  /** It multiplies the track's own. */
  weight: numbers('track', [1], -100, 100),
  'camera.position': numbers('scene', [0, 0]),
  'camera.zoom': numbers('scene', [1], 0.001, 1000),
  'camera.tilt': numbers('scene', [0], -Math.PI, Math.PI),
  'camera.fov': numbers('scene', [0], 0, 2.5),
  'camera.along': numbers('scene', [0]),
  'light.position': numbers('scene', [...SUN]),
  'light.colour': { ...numbers('scene', [1, 1, 1], 0, 1), kind: 'colour' },
  /** 0 is a sun, and 1 a lamp. */
  'light.lamp': { ...numbers('scene', [0], 0, 1), kind: 'choice' },
};

/** A curve laid out for the tick. Each stretch between two keys is a cubic Bézier curve. */
export interface PackedCurve {
  readonly curve: Curve;
  readonly rules: PropertyRules;
  readonly times: Float64Array;
  /** For each key: its value, then the two inner control points of the stretch that follows it. */
  readonly points: Float32Array;
  readonly scratch: Float32Array;
  /** While it is sampled: when, and how far that is through a stretch. */
  time: number;
  share: number;
}
