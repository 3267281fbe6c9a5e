// What a visitor sees over the show. It holds no state: it shows the visit's signals, and passes touches on.
import './visitor.css';
import './buttons.css';
import './marks.css';
import './words.css';
import { useComputed } from '@preact/signals';
import { render } from 'preact';
import { cssColour } from '../../wording.ts';
import type { Keeper } from '../keep/keeper-api.ts';
import { isInCorner } from '../operator/gesture.ts';
import type { People } from '../people/people-api.ts';
import type { Show } from '../show/show-api.ts';
import type { Visits } from '../visit/visit-api.ts';
import { Buttons } from './buttons.tsx';
import { Easel } from './easel.tsx';
import { Marks, Pointers } from './marks.tsx';
import { TakeClock } from './take-clock.tsx';
import { Words } from './words.tsx';

interface Parts {
  visits: Visits;
  show: Show;
  people: People;
  keeper: Keeper;
}

function VisitorUi(parts: Parts) {
  const { visits, show, keeper } = parts;
  const crayon = useComputed(() => visits.props.value.crayon).value;
  const at = ({ clientX, clientY }: PointerEvent) => show.fromClient(clientX, clientY);
  /** Calling the panel is no visit. */
  const isOperators = (event: PointerEvent) => visits.scene.value === 'attract' && isInCorner(event);
  const lift = ({ pointerId }: PointerEvent) => visits.touch.up(pointerId);
  return (
    <div
      class={`visitor ${visits.scene.value} ${visits.layout.value.wide ? 'wide' : 'tall'}`}
      lang={keeper.settings.value.language}
      style={crayon === undefined ? undefined : { '--crayon': cssColour(crayon) }}
      onPointerDown={(event) =>
        event.target === event.currentTarget && !isOperators(event) && visits.touch.down(event.pointerId, at(event))
      }
      onPointerMove={(event) => {
        if (event.buttons === 0) return;
        // A slow frame gathers several moves into one event, and a drawn curve needs them all.
        const moves = event.getCoalescedEvents?.() ?? [];
        for (const move of moves.length > 0 ? moves : [event]) visits.touch.move(event.pointerId, at(move));
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={(event) => event.buttons !== 0 && lift(event)}
    >
      <Easel {...parts} />
      <Marks visits={visits} />
      <Words visits={visits} keeper={keeper} />
      <TakeClock visits={visits} />
      <Buttons visits={visits} keeper={keeper} />
      <Pointers visits={visits} />
    </div>
  );
}

/** Returns a function that takes it off again. */
export function mountVisitorUi(host: HTMLElement, parts: Parts): () => void {
  render(<VisitorUi {...parts} />, host);
  return () => render(null, host);
}
