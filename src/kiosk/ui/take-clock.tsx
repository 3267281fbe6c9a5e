import { useComputed } from '@preact/signals';
import { range } from '../../../systems/kinematics/scalar.ts';
import { placeOfBigButton } from '../visit/layout.ts';
import type { Visits } from '../visit/visit-api.ts';
import { Dancer } from './icons.tsx';
import { Ring } from './ring.tsx';
import { boxStyle } from './units.ts';

const RADIUS = 165;
const LIGHTS = ['coral', 'butter', 'pea'];

/** In the big button's place: traffic lights and a number count in, and then a ring fills around a dancer. */
export function TakeClock({ visits }: { visits: Visits }) {
  const count = useComputed(() => visits.props.value.count).value;
  if (count === undefined) return null;
  const [x, y] = placeOfBigButton(visits.layout.value, 'record');
  const place = boxStyle({ left: x - RADIUS, top: y - RADIUS, right: x + RADIUS, bottom: y + RADIUS });
  const tone = count > 0 ? LIGHTS[LIGHTS.length - count] : 'white';
  return (
    <>
      {count === 0 && <div class="on-air" />}
      <svg key={count} class="take-clock" style={place} viewBox="-165 -165 330 330" role="img" aria-label={`${count}`}>
        <g class="drawn">
          <circle r={132} class={`${tone} dial`} />
          {count > 0 && <text y={40}>{count}</text>}
          {range(count).map((i) => (
            <circle key={i} class="white" cx={46 * (i - (count - 1) / 2)} cy={80} r={15} />
          ))}
          {count === 0 && (
            <g class="dancer">
              <g transform="scale(2) translate(-50 -52)">
                <Dancer />
              </g>
            </g>
          )}
        </g>
        <Ring at={[0, 0]} radius={146} share={visits.progress.value} />
      </svg>
    </>
  );
}
