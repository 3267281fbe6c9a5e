// All that is drawn over the stage, in the show's units.
import type { ComponentChildren } from 'preact';
import { within } from '../visit/layout.ts';
import type { Visits } from '../visit/visit-api.ts';
import { Hint } from './hint.tsx';
import { Crayon, Finger, Scissors } from './icons.tsx';
import { Ink } from './ink.tsx';
import { Ring } from './ring.tsx';
import { pathThrough } from './units.ts';

/** A hand that has only slowed down shows no ring yet. */
const SHOWN_FROM = 0.15;
const CURSOR_RADIUS = 58;
/** A ring lies this far outside its button. */
const AROUND = 15;
/** A hand that points past the screen's edge is shown this far inside it. */
const IN_VIEW = 40;

interface Props {
  visits: Visits;
}

function Layer({ visits, children, name }: Props & { name: string; children: ComponentChildren }) {
  const { right, bottom } = visits.layout.value.screen;
  return (
    <svg class={`marks ${name}`} viewBox={`0 0 ${right} ${bottom}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function Marks({ visits }: Props) {
  const { strokes, hint, cut, glue } = visits.props.value;
  return (
    <Layer visits={visits} name="under">
      {strokes && <Ink strokes={strokes} />}
      {hint && <Hint key={hint.kind} hint={hint} />}
      {cut && <path class="cut edge" d={pathThrough(cut)} />}
      {cut && <path class="cut" d={pathThrough(cut)} />}
      {glue && <circle class="glue" cx={glue[0]} cy={glue[1]} r={38} />}
    </Layer>
  );
}

function Hand({ visits }: Props) {
  const cursor = visits.cursor.value;
  if (!cursor) return null;
  const { down, over } = cursor;
  const { right, bottom } = visits.layout.value.screen;
  const at = within({ left: IN_VIEW, top: IN_VIEW, right: right - IN_VIEW, bottom: bottom - IN_VIEW }, cursor.at);
  const held = (cursor.held - SHOWN_FROM) / (1 - SHOWN_FROM);
  const button = visits.buttons.value.find(({ name }) => name === over);
  const tool = over ? undefined : visits.scene.value;
  const snips = tool === 'snip' && (!down || visits.props.value.cut);
  return (
    <>
      {button && <Ring at={button.at} radius={button.radius + AROUND} share={held} />}
      <g class={`cursor ${down ? 'down' : ''}`} transform={`translate(${at[0]} ${at[1]})`}>
        {!button && (tool === 'draw' || tool === 'snip') && <circle class="aim" r={CURSOR_RADIUS} />}
        {!button && <Ring at={[0, 0]} radius={CURSOR_RADIUS} share={held} />}
        <g class="drawn tool">
          {tool === 'draw' ? (
            <Crayon transform="scale(1.3)" />
          ) : snips ? (
            <g transform="translate(-50 -40)">
              <Scissors />
            </g>
          ) : (
            <Finger />
          )}
        </g>
      </g>
    </>
  );
}

/** The big button's ring fills when the scene is about to press it by itself. */
function Waiting({ visits }: Props) {
  const big = visits.buttons.value.find((button) => button.big);
  return big ? (
    <g class="waiting">
      <Ring at={big.at} radius={big.radius + AROUND} share={visits.progress.value} />
    </g>
  ) : null;
}

/** Over the buttons. */
export const Pointers = ({ visits }: Props) => (
  <Layer visits={visits} name="over">
    <Waiting visits={visits} />
    <Hand visits={visits} />
  </Layer>
);
