import { PaintRoller } from 'lucide-preact';
import { cssColour } from '../../wording.ts';
import type { EditorTexts } from '../texts.ts';
import type { FillTool, Swatch } from '../tools/fill.ts';
import { Button } from './button.tsx';

interface CrayonsProps {
  fill: FillTool;
  swatches: readonly Swatch[];
  texts: EditorTexts;
  /** Whether the tool that fills is in hand. */
  filling: boolean;
  onPick(): void;
}

export function Crayons({ fill: { colour, whole }, swatches, texts, filling, onPick }: CrayonsProps) {
  return (
    <div class="crayon-box">
      <div class="crayons">
        {swatches.map((swatch) => (
          <button
            key={swatch.colour}
            type="button"
            class="crayon"
            style={{ '--crayon': cssColour(swatch.colour) }}
            aria-label={swatch.name}
            aria-pressed={filling && colour.value === swatch.colour}
            title={swatch.name}
            onClick={(event) => {
              // After a click, Space is for panning.
              if (event.detail > 0) event.currentTarget.blur();
              colour.value = swatch.colour;
              onPick();
            }}
          />
        ))}
      </div>
      <Button
        icon={PaintRoller}
        label={texts.allOver}
        about={texts.allOverHint}
        size="large"
        pressed={filling && whole.value}
        onClick={() => {
          whole.value = !(filling && whole.value);
          onPick();
        }}
      />
    </div>
  );
}
