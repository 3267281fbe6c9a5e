// Where everything lies on a screen of any shape, in the show's units.
import type { Box } from '../../../components/values/space.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';

export const SHORTER_SIDE = 1080;

export type Way = 'hill' | 'river' | 'road';

export interface Lane {
  readonly way: Way;
  /** The y of the ground, or of the water. */
  readonly ground: number;
  /** The most that one act may take up. */
  readonly height: number;
  readonly width: number;
  /** In units a second, and negative to the left. */
  readonly speed: number;
}

export interface Layout {
  readonly screen: Box;
  readonly spotlight: Box;
  /** The y at which the land begins. */
  readonly horizon: number;
  /** How much larger things are than on a wide screen, since a tall one has more room for them. */
  readonly zoom: number;
  /** From back to front. */
  readonly lanes: readonly Lane[];
}

/** `ground` is a share of the screen's height, on a wide screen and on a tall one. Neighbours go opposite ways. */
const LANES = [
  { way: 'hill', ground: [0.485, 0.435], height: 135, speed: 30 },
  { way: 'river', ground: [0.66, 0.625], height: 185, speed: -44 },
  { way: 'road', ground: [0.925, 0.885], height: 270, speed: 66 },
] as const;
/** An act's width for its height, with arms held out. */
const BREADTH = 1.35;

/** Takes the size of the screen in any unit. */
export function layOut(across: number, down: number): Layout {
  const [right, bottom] = [across, down].map((side) => (SHORTER_SIDE * side) / Math.min(across, down));
  const tallness = clamp((bottom - SHORTER_SIDE) / 840, 0, 1);
  const zoom = mix(1, 1.25, tallness);
  const side = Math.max(mix(200, 70, tallness), (right - 1200) / 2);
  // On a wide screen the buttons are at the side, and on any other below.
  const floor = bottom - (right > bottom ? 150 : 470);
  return {
    screen: { left: 0, top: 0, right, bottom },
    spotlight: {
      left: side,
      top: floor - Math.min(mix(730, 940, tallness), floor - 190),
      right: right - side,
      bottom: floor,
    },
    horizon: bottom * mix(0.43, 0.385, tallness),
    zoom,
    lanes: LANES.map(({ way, ground, height, speed }) => ({
      way,
      ground: bottom * mix(ground[0], ground[1], tallness),
      height: height * zoom,
      width: BREADTH * height * zoom,
      speed: speed * zoom,
    })),
  };
}
