import { useComputed } from '@preact/signals';
import { cssColour } from '../../wording.ts';
import type { Keeper, TextName } from '../keep/keeper-api.ts';
import type { Button, Visits } from '../visit/visit-api.ts';
import { Crayon, ICONS } from './icons.tsx';
import { boxStyle } from './units.ts';

interface Props {
  visits: Visits;
  keeper: Keeper;
}

function PictureButton({ visits, keeper, button }: Props & { button: Button }) {
  const { name, at, radius, big, chosen, crayon } = button;
  const aimed = useComputed(() => visits.cursor.value?.over === name);
  const word = crayon === undefined ? keeper.texts.value[name as TextName] : undefined;
  const Icon = ICONS[name];
  const place = boxStyle({ left: at[0] - radius, top: at[1] - radius, right: at[0] + radius, bottom: at[1] + radius });
  return (
    <button
      type="button"
      class={`picture-button ${big ? 'big' : ''} ${aimed.value ? 'aimed' : ''}`}
      style={crayon === undefined ? place : { ...place, '--crayon': cssColour(crayon) }}
      data-button={name}
      aria-label={word ?? name.replace(/^crayon-(\d+)/, (_, place) => `Colour ${Number(place) + 1}`)}
      aria-pressed={chosen}
      // A small child presses long, and slides off, which is no click to a browser.
      onPointerDown={() => visits.press(name)}
      onClick={({ detail }) => detail === 0 && visits.press(name)}
    >
      <span class="face">
        <svg viewBox="0 0 100 100" class="drawn" aria-hidden="true">
          {Icon ? <Icon /> : <Crayon transform="translate(14 96) scale(1.45)" />}
        </svg>
      </span>
      {word && <span class="word">{word}</span>}
    </button>
  );
}

export function Buttons({ visits, keeper }: Props) {
  return (
    <>
      {visits.buttons.value.map((button) => (
        <PictureButton key={`${visits.scene.value} ${button.name}`} {...{ visits, keeper, button }} />
      ))}
    </>
  );
}
