// The ground from above, on which a path is drawn for a walk to follow.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MotionGraph } from '../../../../components/values/motion-graph.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { clamp } from '../../../../systems/kinematics/scalar.ts';
import type { PathWalk } from '../../../motion/graph/path-walk.ts';
import { spotsOf } from '../../../motion/kit/ground.ts';
import { sizeOf } from '../../../motion/kit/world.ts';
import { gap } from '../../../sketch/plane/polyline.ts';
import type { Mixer } from '../../mix/mixer.ts';
import { useMixing } from './controls.tsx';
import { Pad, WIDTH } from './pad.tsx';

const HEIGHT = 110;
/** The body's size on the pad. */
const BODY = 100;
const KEY_STEP = 24;
/** Points that are closer add only the hand's tremble. */
const LEAST_STEP = 6;
const FIRST_POINT: Vec2 = [24, HEIGHT / 2];
/** The starters only go straight, so all their turning is steered. Radians a second. */
const STEER = 1.5;

export function PathPad({ mixer, graph }: { mixer: Mixer; graph: MotionGraph }) {
  const [line, setLine] = useState<Vec2[]>([]);
  const [path, setPath] = useState<Vec2[]>([]);
  const [followed, setFollowed] = useState<PathWalk | undefined>(undefined);
  const latest = useRef(line);
  const size = sizeOf(graph.clips[0].skeleton);
  const home = useMemo(() => spotsOf(graph.clips[0])[0], [graph.clips]);
  const unit = size / BODY;
  // The path starts where the creature is, and up the pad is away from the viewer.
  const onGround = ([x, y]: Vec2): Vec2 => [home.x + (x - path[0][0]) * unit, home.z + (path[0][1] - y) * unit];
  const onPad = ([x, z]: Vec2): Vec2 => [path[0][0] + (x - home.x) / unit, path[0][1] - (z - home.z) / unit];
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => note.current?.scrollIntoView({ block: 'nearest' }), []);

  const follow = () => {
    setFollowed(undefined);
    mixer.reset();
    if (path.length < 2) return;
    mixer.search.start('path', [graph, path.map(onGround), STEER], (result) => {
      setFollowed(result);
      mixer.attempt(() => mixer.preview.show(result.clip, 'path walk', { travel: true }));
    });
  };
  useMixing(mixer, follow, [graph, path]);

  function draw(points: Vec2[]): void {
    latest.current = points;
    setLine(points);
    setFollowed(undefined);
  }
  function extend(to: Vec2): void {
    const last = latest.current.at(-1);
    if (last && gap(to, last) >= LEAST_STEP) draw([...latest.current, to]);
  }
  function step([right, down]: Vec2): void {
    if (latest.current.length === 0) draw([FIRST_POINT]);
    const [x, y] = latest.current[latest.current.length - 1];
    extend([clamp(x + KEY_STEP * right, 0, WIDTH), clamp(y + KEY_STEP * down, 0, HEIGHT)]);
  }
  const finish = () => setPath([...latest.current]);
  const share = (distance: number) => `${Math.round((100 * distance) / size)}%`;

  return (
    <>
      <Pad
        label="The ground from above. Arrow keys draw a path, Enter follows it, and Delete clears it."
        height={HEIGHT}
        onDown={(at) => draw([at])}
        onDrag={extend}
        onUp={finish}
        onArrow={step}
        onEnter={finish}
        onDelete={() => {
          draw([]);
          finish();
        }}
      >
        {line.length === 0 ? (
          <text class="note" x={WIDTH / 2} y={HEIGHT / 2 + 5} text-anchor="middle">
            Draw a path here, as seen from above
          </text>
        ) : (
          <circle class="dot" cx={line[0][0]} cy={line[0][1]} r="5" />
        )}
        <polyline class="drawn" points={line.join(' ')} />
        {followed && <polyline class="link chosen" points={followed.trail.map(onPad).join(' ')} />}
      </Pad>
      <p class="note strays" role="status" ref={note}>
        {followed &&
          `It strays by ${share(followed.error.mean)} of its size on average, and ${share(followed.error.worst)} at most.`}
      </p>
    </>
  );
}
