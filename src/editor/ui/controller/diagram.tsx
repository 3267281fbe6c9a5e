import { useEffect, useRef, useState } from 'preact/hooks';
import type { ControllerLayer } from '../../../../components/values/controller.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { clamp } from '../../../../systems/kinematics/scalar.ts';
import type { Place } from '../../controller/layout.ts';
import { moveState } from '../../controller/states.ts';
import { stateInWords, transitionInWords } from '../../controller/words.ts';
import type { Choice, Parts } from '../../controller/workbench.ts';
import './diagram.css';
import { boxAt, grown, holds, middleOf, sidesOf } from '../../../../systems/kinematics/box.ts';
import { useDragging } from './dragging.ts';
import { useDrawing, useRoom } from './drawing.ts';
import { ArrowShape, headOf, lineOf, StateShape } from './shapes.tsx';
import { showForm } from './show-form.ts';
import { link } from './state-form.tsx';

/** At the least, a phone shows the whole platformer. What doesn't fit scrolls. */
const SCALE = { least: 0.45, enlarged: 1, most: 1.15 };
const NUDGE = 12;
const NUDGES: Record<string, Vec2> = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, -NUDGE],
  ArrowDown: [0, NUDGE],
};

export interface DiagramProps extends Parts {
  readonly enlarged: boolean;
  /** It is told where each state is drawn. */
  readonly drawnAt: { current: ReadonlyMap<string | undefined, Vec2> };
}

function Picture(props: DiagramProps & { room: Vec2 }) {
  const { bench, layer, room, enlarged, drawnAt } = props;
  const picture = useRef<SVGSVGElement>(null);
  const follow = useDragging(picture);
  const [moved, setMoved] = useState<ControllerLayer | undefined>(undefined);
  const [thread, setThread] = useState<readonly [Vec2, Vec2] | undefined>(undefined);
  // A line of words that comes and goes below must not rearrange it.
  const [aspect] = useState(clamp(room[0] / room[1], 0.8, 2));
  const resting = useDrawing(layer, aspect);
  const dragged = useDrawing(moved, aspect, true);
  const { places, arrows } = moved ? dragged : resting;
  const [width, height] = sidesOf(grown(resting.bounds, 4));
  const least = enlarged ? SCALE.enlarged : SCALE.least;
  const scale = clamp(Math.min(room[0] / width, room[1] / height), least, SCALE.most);
  const fits = [width, height].map((length, axis) => length * scale <= room[axis] + 1);
  const size: Vec2 = [Math.max(width, room[0] / scale), Math.max(height, room[1] / scale)];
  const view = boxAt(middleOf(resting.bounds), size);

  const [choice, lit, taken] = [bench.choice.value, bench.live.states.value, bench.live.taken.value];
  const chosen = choice.kind === 'state' ? places.find(({ state }) => state?.name === choice.name) : undefined;
  const choose = (next: Choice) => {
    bench.choice.value = next;
  };
  const placeAt = (at: Vec2) => places.findLast(({ state, box }) => state && holds(box, at));
  const middles = new Map(resting.places.map(({ state, box }) => [state?.name, middleOf(box)]));
  drawnAt.current = middles;
  useEffect(() => {
    const picked = picture.current?.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
    const frame = picture.current?.parentElement;
    if (!picked || !frame) return;
    const [[x, y], [middleX, middleY]] = [middleOf(picked), middleOf(frame.getBoundingClientRect())];
    frame.scrollBy(x - middleX, y - middleY);
  }, [resting.places.length, enlarged]);

  const drawFrom = (press: PointerEvent, { state }: Place, from: Vec2) =>
    follow(press, {
      move: (at) => setThread([from, at]),
      drop(at) {
        const to = placeAt(at)?.state;
        if (to) link(props, state?.name, to.name);
      },
      end: () => setThread(undefined),
    });

  const stateHandlers = (name: string) => ({
    onFocus: () => choose({ kind: 'state', name }),
    onPointerDown(press: PointerEvent) {
      follow(press, {
        move: (_, by) => setMoved(moveState(layer, middles, name, by)),
        drop: (_, by) => bench.editLayer((now) => moveState(now, middles, name, by)),
        tap: () => showForm(picture.current),
        end: () => setMoved(undefined),
      });
      choose({ kind: 'state', name });
    },
    onKeyDown(event: KeyboardEvent) {
      if (!Object.hasOwn(NUDGES, event.key)) return toForm(event);
      event.preventDefault();
      bench.editLayer((now) => moveState(now, middles, name, NUDGES[event.key]));
    },
  });

  function toForm(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    picture.current?.closest('.game')?.querySelector<HTMLElement>('.form :is(input, select)')?.focus();
  }

  const target = thread && placeAt(thread[1]);
  const dot: Vec2 | undefined = chosen && [chosen.box.right, chosen.box.bottom - 4];
  return (
    <svg
      ref={picture}
      role="application"
      aria-label={`States of ${layer.name}`}
      viewBox={`${view.left} ${view.top} ${size.join(' ')}`}
      width={fits[0] ? '100%' : width * scale}
      height={fits[1] ? '100%' : height * scale}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && choose({ kind: 'layer' })}
    >
      {places.map((place) =>
        place.state ? (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
          <g
            key={`state ${place.state.name}`}
            role="button"
            tabindex={0}
            aria-label={stateInWords(place.state)}
            aria-pressed={place === chosen}
            aria-current={lit.includes(place.state.name)}
            class={`state ${place.state.states ? 'group' : ''} ${place === target ? 'target' : ''}`}
            {...stateHandlers(place.state.name)}
          >
            <StateShape place={place} />
          </g>
        ) : (
          <g key="any" class="state any" onPointerDown={(press) => drawFrom(press, place, middleOf(place.box))}>
            <StateShape place={place} />
          </g>
        ),
      )}
      {taken && arrows[taken.index] && <path key={taken.count} class="flash" d={lineOf(arrows[taken.index])} />}
      {layer.transitions?.map((transition, index) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
        <g
          key={`arrow ${index}`}
          role="button"
          tabindex={0}
          class="arrow"
          aria-label={transitionInWords(transition)}
          aria-pressed={choice.kind === 'transition' && choice.index === index}
          onFocus={() => choose({ kind: 'transition', index })}
          onPointerDown={() => choose({ kind: 'transition', index })}
          onClick={() => showForm(picture.current)}
          onKeyDown={toForm}
        >
          <ArrowShape arrow={arrows[index]} />
        </g>
      ))}
      {thread && <path class="thread" d={`M${thread[0].join(' ')}L${thread[1].join(' ')}${headOf(...thread)}`} />}
      {chosen && dot && (
        <g
          class="handle"
          transform={`translate(${dot.join(' ')})`}
          onPointerDown={(press) => drawFrom(press, chosen, dot)}
        >
          <title>Drag to another state to add an arrow</title>
          <circle class="reach" r={20 / scale} />
          <circle r="9" />
          <path d="M-4 0H4M1-3L4 0L1 3" />
        </g>
      )}
    </svg>
  );
}

/** One layer's machine, with the state that plays lit. */
export function Diagram(props: DiagramProps) {
  const { bench } = props;
  const { frame, room } = useRoom();
  useEffect(() => {
    let request = requestAnimationFrame(function look() {
      request = requestAnimationFrame(look);
      const layer = bench.controller.peek()?.layers[bench.layerIndex.peek()];
      if (layer) bench.live.look(bench.puppet.controls, layer);
    });
    return () => cancelAnimationFrame(request);
  }, [bench]);
  return (
    <div class="diagram" ref={frame}>
      {room && <Picture {...props} room={room} />}
    </div>
  );
}
