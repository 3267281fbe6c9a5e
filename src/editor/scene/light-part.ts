// The Scene tool's light. A lamp is dragged to its place. The sun is dragged over a dial, which stands for the half of
// the sky that is toward the viewer: in its middle it shines from the front, and at its rim from the side.
import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { normalize } from '../../../systems/kinematics/vector.ts';
import { cssColour } from '../../wording.ts';
import { INK, knob, line, type Pen } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import type { PointerInput, Tool } from '../tools/tool.ts';
import { freeBox } from './camera-frame.ts';
import type { Keying } from './keying.ts';

/** How far in front of the paper a lamp hangs. The sun's keys are as long, so that the two blend evenly. */
const DISTANCE = 220;
/** The dial's radius, as a share of the free screen's shorter side. */
const DIAL = 0.42;
/** From further round than this, the sun would leave the whole front in shade. */
const FURTHEST = 0.97;
const [GLOW, RAYS] = [0xffd23f, 8];

export function createLightPart({ stage, viewport, edit }: Context, keying: Keying) {
  const light = stage.scene.light;
  const dial = () => {
    const { left, top, right, bottom } = freeBox(viewport, 1);
    return { middle: [(left + right) / 2, (top + bottom) / 2] as Vec2, radius: DIAL * (bottom - top) };
  };

  /** In screen pixels. */
  function handle(): Vec2 {
    const { position, lamp } = light();
    if (lamp) return viewport.toScreen([position[0], position[1]]);
    const [{ middle, radius }, [x, y]] = [dial(), normalize(position)];
    return [middle[0] + radius * x, middle[1] + radius * y];
  }

  function positionAt(screen: Vec2, lamp: boolean): Vec3 {
    if (lamp) return [...viewport.toStage(screen), -DISTANCE];
    const { middle, radius } = dial();
    const [across, down] = [screen[0] - middle[0], screen[1] - middle[1]];
    const reach = Math.max(radius, Math.hypot(across, down) / FURTHEST);
    const [x, y] = [across / reach, down / reach];
    return [DISTANCE * x, DISTANCE * y, -DISTANCE * Math.sqrt(1 - x * x - y * y)];
  }

  const place = ({ screen }: PointerInput) =>
    keying.during(() => keying.key('light.position', positionAt(screen, light().lamp)));

  function draw(pen: Pen): void {
    const [[x, y], { lamp, colour }, { middle, radius }] = [handle(), light(), dial()];
    if (!lamp) {
      pen.save();
      pen.setLineDash([2, 8]);
      line(pen, middle, [x, y], 2, `${INK}88`);
      pen.beginPath();
      pen.arc(...middle, radius, 0, 2 * Math.PI);
      pen.stroke();
      pen.restore();
    }
    for (const ray of range(RAYS)) {
      const [cos, sin] = [Math.cos((2 * Math.PI * ray) / RAYS), Math.sin((2 * Math.PI * ray) / RAYS)];
      if (!lamp || sin > -0.9) line(pen, [x + 21 * cos, y + 21 * sin], [x + 28 * cos, y + 28 * sin], 2.5, INK);
    }
    if (lamp) line(pen, [x, y - 21], [x, y - 10], 12, INK);
    knob(pen, [x, y], 15, cssColour(colour === 0xffffff ? GLOW : colour));
  }

  const tool: Tool = {
    down: place,
    move: place,
    up: keying.finish,
    cancel: keying.cancel,
    marks: () => ({ cursor: 'pointer', draw }),
  };
  return {
    ...tool,
    /** By pixels of the screen. */
    nudge([x, y]: Vec2) {
      const [atX, atY] = handle();
      edit(() => keying.key('light.position', positionAt([atX + x, atY + y], light().lamp)));
    },
    /** The handle stays where it is on the screen. */
    setLamp(lamp: boolean) {
      const position = positionAt(handle(), lamp);
      if (lamp === light().lamp) return;
      edit(() => {
        keying.key('light.position', position);
        keying.key('light.lamp', Number(lamp));
      });
    },
    reset: () =>
      edit(() => {
        for (const curve of stage.scene.curves) if (curve.property.startsWith('light')) curve.replace([]);
      }),
  };
}
