import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ControllerLayer } from '../../../../components/values/controller.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { boxAround, boxAt, grown } from '../../../../systems/kinematics/box.ts';
import { routeArrows } from '../../controller/arrows.ts';
import { layOut } from '../../controller/layout.ts';
import { reasonsOf } from '../../controller/words.ts';

/** Room for the mark of a first state. */
const MARGIN = 22;

/** Routing is slow, and most edits move no arrow. */
export function useDrawing(layer: ControllerLayer | undefined, aspect: number, hurry = false) {
  const places = useMemo(() => (layer ? layOut(layer, aspect) : []), [layer]);
  const transitions = layer?.transitions ?? [];
  const drawn = JSON.stringify([
    places.map(({ state, box, first }) => [state?.name, box, first]),
    transitions.map((each) => [each.from, each.to, reasonsOf(each)]),
  ]);
  const routed = useMemo(() => {
    const arrows = routeArrows(places, transitions, hurry);
    const inked = arrows.flatMap(({ label, points }) => [label, ...points.map((point) => boxAt(point, [0, 0]))]);
    const boxes = [...places.map(({ box }) => grown(box, MARGIN)), ...inked];
    return { arrows, bounds: layer ? boxAround(boxes) : boxAt([0, 0], [0, 0]) };
  }, [drawn]);
  return { places, ...routed };
}

/** The size of the element that is given `frame`, once it is known. */
export function useRoom() {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Vec2 | undefined>(undefined);
  useEffect(() => {
    // With its scroll bars, or their coming would change what called for them.
    const watcher = new ResizeObserver(([{ borderBoxSize }]) => {
      const [{ inlineSize, blockSize }] = borderBoxSize;
      if (inlineSize * blockSize > 0) setRoom([Math.floor(inlineSize), Math.floor(blockSize)]);
    });
    if (frame.current) watcher.observe(frame.current, { box: 'border-box' });
    return () => watcher.disconnect();
  }, []);
  return { frame, room };
}
