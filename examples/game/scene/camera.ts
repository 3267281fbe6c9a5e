// Follows a runner from a little ahead, so that there is time to see what comes.
import { groundAt, type Spot } from '../rules/level.ts';

export interface Shot {
  /** At least this much of the level is in sight, either way. */
  readonly size: number;
  /** How far ahead of the runner the middle of the screen is, as a share of its width. */
  readonly lead: number;
  /** How far down the screen the ground is, on a wide screen and on a tall one. It leaves room for the menu. */
  readonly ground: readonly [number, number];
}

export const SHOTS = {
  title: { size: 470, lead: 0, ground: [0.64, 0.6] },
  run: { size: 620, lead: 0.26, ground: [0.7, 0.66] },
  pause: { size: 620, lead: 0.26, ground: [0.64, 0.56] },
  finish: { size: 560, lead: 0, ground: [0.66, 0.52] },
  replay: { size: 620, lead: 0.1, ground: [0.68, 0.64] },
} satisfies Record<string, Shot>;

/** A jump lower than this leaves the camera where it is. */
const CALM_JUMP = 150;

export function createCamera(screen: { readonly width: number; readonly height: number }) {
  const groundOf = ({ ground }: Shot) => ground[Number(screen.height > screen.width)];
  let { size, lead } = SHOTS.title;
  let down = groundOf(SHOTS.title);
  const camera = {
    x: 0,
    y: 0,
    /** The height in the level that it takes for the ground. */
    level: 0,
    zoom: 1,
    halfWidth: 0,
    follow(runner: Spot, shot: Shot, seconds: number) {
      const ease = (rate: number) => 1 - Math.exp(-rate * seconds);
      size += (shot.size - size) * ease(3);
      lead += (shot.lead - lead) * ease(3);
      down += (groundOf(shot) - down) * ease(3);
      const ground = (groundAt(runner.x) + groundAt(runner.x + 1000 * lead)) / 2;
      camera.level += (Math.min(ground, runner.y + CALM_JUMP) - camera.level) * ease(9);
      camera.zoom = Math.min(screen.width, screen.height) / size;
      camera.halfWidth = screen.width / camera.zoom / 2;
      camera.x = runner.x + 2 * lead * camera.halfWidth;
      camera.y = camera.level + ((0.5 - down) * screen.height) / camera.zoom;
    },
  };
  return camera;
}
