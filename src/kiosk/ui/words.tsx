// The title, and the sign that says what to do.
import { useComputed } from '@preact/signals';
import type { Keeper } from '../keep/keeper-api.ts';
import type { Visits } from '../visit/visit-api.ts';
import { Mover, Tapper } from './icons.tsx';
import { units } from './units.ts';

/** They keep clear of the venue's logo and of the sun: between them on a wide screen, and lower down on a tall one. */
const PLACE = { wide: { top: 26, side: 320 }, tall: { top: 196, side: 40 } };
/** The largest letters, and what a line loses to its card and picture. */
const TYPE = { title: { size: 108, card: 100 }, sign: { size: 58, card: 240 } };
/** A letter's mean width, as a share of its size. */
const LETTER = 0.42;
/** Words that would shrink by more than this on one line take two. */
const LEAST_SHRINK = 0.7;

/** A venue's own words may be long, and must not cover the parade. */
function sizeFor(text: string, { size, card }: typeof TYPE.title, width: number): string {
  const share = (width - card) / (LETTER * size * text.length);
  return units(size * (share > LEAST_SHRINK ? Math.min(1, share) : Math.min(LEAST_SHRINK, 1.9 * share)));
}

export function Words({ visits, keeper }: { visits: Visits; keeper: Keeper }) {
  const name = useComputed(() => visits.props.value.words).value;
  const texts = keeper.texts.value;
  const { wide, screen } = visits.layout.value;
  const { top, side } = PLACE[wide ? 'wide' : 'tall'];
  const width = screen.right - 2 * side;
  return (
    <header style={{ inset: `${units(top)} ${units(side)} auto` }}>
      {visits.scene.value === 'attract' && (
        <h1 style={{ fontSize: sizeFor(texts.title, TYPE.title, width) }}>{texts.title}</h1>
      )}
      {name && (
        <p key={name} style={{ '--size': sizeFor(texts[name], TYPE.sign, width) }}>
          {name === 'invite' && (
            <svg viewBox="0 0 175 100" class="drawn" aria-hidden="true">
              <Mover />
            </svg>
          )}
          {name === 'inviteTouch' && (
            <svg viewBox="10 0 80 100" class="drawn" aria-hidden="true">
              <Tapper />
            </svg>
          )}
          {texts[name]}
        </p>
      )}
    </header>
  );
}
