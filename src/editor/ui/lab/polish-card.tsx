// The effects on one motion of the selected puppet, while the Polish tool is in hand.
import { History, WandSparkles } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Effect } from '../../../../components/values/effect.ts';
import { boxOfVertices } from '../../../../systems/kinematics/box.ts';
import { isOnBody } from '../../../stage/effects/kinds.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import { EffectRow } from './effect-row.tsx';
import { FACES } from './faces.ts';
import './polish.css';

const KINDS = Object.keys(FACES) as Effect['kind'][];
const GROUPS = [
  { label: 'The motion', kinds: KINDS.filter((kind) => !isOnBody({ kind })) },
  { label: 'On this body', kinds: KINDS.filter((kind) => isOnBody({ kind })) },
];

function Stack({ editor }: { editor: Editor }) {
  const { lab } = editor.tools.polish;
  useEffect(lab.watch, [lab]);
  const subject = lab.subject.value;
  if (!subject) return <p>Perform a creature, or give it a motion. Then polish it here.</p>;
  const { track, effects } = subject;
  const results = track.effectResults();
  return (
    <>
      <header>
        <select
          aria-label="Motion to polish"
          value={track.id}
          onChange={({ currentTarget }) => lab.choose(Number(currentTarget.value))}
        >
          {lab.choices.value.toReversed().map((each) => (
            <option key={each.track.id} value={each.track.id}>
              {each.track.clip.name}
            </option>
          ))}
        </select>
        <Button
          icon={History}
          label="Before"
          about="Show it as it was recorded"
          size="wide"
          pressed={lab.comparing.value}
          disabled={effects.length === 0}
          onClick={() => lab.compare(!lab.comparing.value)}
        />
      </header>
      <ol aria-label="Effects">
        {effects.map((effect, index) => (
          <EffectRow key={index} {...{ editor, effect, index }} result={results[index]} />
        ))}
      </ol>
      <footer>
        <Button
          icon={WandSparkles}
          label="Clean it up"
          about="Trim it, smooth it, loop it, and plant its feet"
          size="wide"
          onClick={lab.cleanUp}
        />
        <select
          aria-label="Add an effect"
          value=""
          onChange={({ currentTarget }) => {
            lab.add(currentTarget.value as Effect['kind']);
            currentTarget.value = '';
          }}
        >
          <option value="" disabled>
            Add an effect…
          </option>
          {GROUPS.map(({ label, kinds }) => (
            <optgroup key={label} label={label}>
              {kinds.map((kind) => (
                <option key={kind} value={kind}>
                  {FACES[kind].name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </footer>
    </>
  );
}

function Card({ editor }: { editor: Editor }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const [puppet, element] = [editor.selected.value, card.current];
    if (!puppet || !element?.parentElement || element.offsetWidth >= element.parentElement.offsetWidth) return;
    // The paper slides out from under the card, and back when that closes.
    const [left] = editor.viewport.toScreen([boxOfVertices(puppet.mesh().positions).left, 0]);
    const covered = element.offsetLeft + element.offsetWidth - left;
    // A card at the right, as on a phone that lies on its side, has the creature to its left already.
    if (covered <= 0 || element.offsetLeft > left) return;
    const loan = editor.viewport.borrow();
    loan.move(() => editor.viewport.panBy([covered, 0]));
    return loan.giveBack;
  }, [editor]);
  return (
    <section ref={card} class="card tracks polish" aria-label="Polish">
      <Stack editor={editor} />
    </section>
  );
}

export const PolishCard = ({ editor }: { editor: Editor }) =>
  editor.tool.value === 'polish' && !editor.tuner.clip.value ? <Card editor={editor} /> : null;
