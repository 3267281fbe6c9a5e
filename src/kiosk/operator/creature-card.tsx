import { useSignal } from '@preact/signals';
import { Check, ImageOff, Trash2 } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../editor/ui/button.tsx';
import { readProject } from '../../formats/project/read-project.ts';
import type { Keeper, Kept } from '../keep/keeper-api.ts';
import { dateAndTime } from './desk.ts';
import { drawPortrait } from './portrait.ts';

const PORTRAIT_PIXELS = 320;

interface Props {
  keeper: Keeper;
  kept: Kept;
  isChosen: boolean;
  /** Portraits are drawn one at a time, so that taps are answered in between. */
  inTurn(work: () => Promise<void>): void;
  onChoose(): void;
  onRemove(): void;
}

export function CreatureCard({ keeper, kept: { id, made, approved }, isChosen, inTurn, onChoose, onRemove }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useSignal<'waiting' | 'drawn' | 'damaged'>('waiting');
  useEffect(() => {
    inTurn(async () => {
      const bytes = canvas.current && (await keeper.office.read(id));
      if (!canvas.current) return;
      try {
        const models = readProject(bytes ?? new Uint8Array(), 'A creature').puppets.map(({ model }) => model);
        drawPortrait(canvas.current, models);
        state.value = 'drawn';
      } catch {
        state.value = 'damaged';
      }
    });
  }, [id]);

  return (
    <li class="creature" data-state={state.value}>
      <button type="button" aria-label={`Creature of ${dateAndTime(made)}`} aria-pressed={isChosen} onClick={onChoose}>
        <canvas ref={canvas} width={PORTRAIT_PIXELS} height={PORTRAIT_PIXELS} />
        {state.value === 'damaged' && <ImageOff aria-label="It can't be opened" />}
      </button>
      {isChosen ? (
        <Button icon={Trash2} label="Remove" size="wide" tone="record" onClick={onRemove} />
      ) : approved ? (
        <small>{dateAndTime(made)}</small>
      ) : (
        <Button icon={Check} label="Approve" size="wide" tone="done" onClick={() => keeper.office.approve([id])} />
      )}
    </li>
  );
}
