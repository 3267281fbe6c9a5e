import { Check, X } from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Editor } from '../../editor.ts';
import { createMixer, type Mixer } from '../../mix/mixer.ts';
import { Button } from '../button.tsx';
import { BlendPad } from './blend-pad.tsx';
import { useClearStage } from './clear-stage.ts';
import { focusButton } from './focus-button.ts';
import './mix.css';
import { useRoomBeside } from '../room-beside.ts';
import { RepeatedMoves } from './repeated-moves.tsx';
import { BlendTwo, BorrowStyle, JoinTwo, MatchTiming } from './slider-ways.tsx';
import { Wander } from './wander.tsx';

const WAYS = [
  { label: 'Blend two', about: 'A motion between two others, or beyond them.', View: BlendTwo },
  { label: 'Blend pad', about: 'Drag the dot among three or more motions.', View: BlendPad },
  { label: 'Borrow a style', about: 'What sets one motion apart from another, put on a third.', View: BorrowStyle },
  { label: 'Match timing', about: 'One motion, in step with another.', View: MatchTiming },
  { label: 'Join two', about: 'One motion and then another, joined where they fit best.', View: JoinTwo },
  { label: 'Wander', about: 'It goes from motion to motion wherever two poses are alike.', View: Wander },
  { label: 'Find the repeated moves', about: 'What comes again in a recording, at any tempo.', View: RepeatedMoves },
];

function Progress({ mixer }: { mixer: Mixer }) {
  const share = mixer.search.share.value;
  if (share === undefined) return null;
  return (
    <p class="searching">
      <progress aria-label="Searching" value={share} />
      <Button icon={X} label="Cancel" about="Stop the search" size="wide" onClick={mixer.search.cancel} />
    </p>
  );
}

function Card({ editor, mixer, close }: { editor: Editor; mixer: Mixer; close(): void }) {
  const [way, setWay] = useState(WAYS[0]);
  const card = useRef<HTMLElement>(null);
  // A mix plays on the spot, which may be far from where the creature's own track had taken it.
  const trying = mixer.preview.clip.value !== undefined;
  useRoomBeside(editor, card, { puppet: mixer.puppet, journey: mixer.preview.journey.value, trying });
  // A click leaves no button focused, here as anywhere, so that Space still pans.
  const leave = (byKeys = card.current?.contains(document.activeElement)) => {
    if (byKeys) focusButton(card.current?.closest('.chrome'), 'Mix');
    close();
  };
  useEffect(() => card.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus(), []);
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !editor.dialog.value && !mixer.reset() && leave(true);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [mixer]);
  const clip = mixer.preview.clip.value;
  return (
    <section
      class="card mix"
      aria-label="Mix"
      ref={card}
      // Out there, Delete removes the creature and letters change the tool.
      onKeyDown={(event) => event.key === 'Escape' || event.ctrlKey || event.metaKey || event.stopPropagation()}
    >
      <header>
        <h2>Mix</h2>
        <Button icon={X} label="Close Mix" onClick={() => leave()} />
      </header>
      <div class="body">
        <div class="chips ways" role="toolbar" aria-label="Ways to mix">
          {WAYS.map((each) => (
            <button
              key={each.label}
              type="button"
              class="button"
              aria-pressed={each === way}
              onClick={() => {
                if (each !== way) mixer.reset();
                setWay(each);
              }}
            >
              {each.label}
            </button>
          ))}
        </div>
        <p class="note">{way.about}</p>
        <way.View key={mixer.puppet.id} mixer={mixer} />
      </div>
      <Progress mixer={mixer} />
      <p class="trouble" role="alert">
        {mixer.trouble.value}
      </p>
      <footer>
        <span class="note" role="status">
          {clip ? `Trying ${clip.name}` : 'Nothing to keep yet'}
        </span>
        <Button
          icon={Check}
          label="Keep"
          about="Add it to the creature's motions"
          size="wide"
          disabled={!clip}
          onClick={() => {
            editor.settle();
            if (mixer.preview.keep()) leave();
          }}
        />
      </footer>
    </section>
  );
}

/** Makes one motion out of several, and shows it on the selected puppet until it is kept or dropped. */
export function MixPanel({ editor }: { editor: Editor }) {
  // A take must record over what the puppet really plays.
  const puppet = editor.take.value.phase === 'off' ? editor.selected.value : undefined;
  const mixer = useMemo(() => puppet && createMixer(editor, puppet), [editor, puppet]);
  const close = () => {
    editor.sidePanel.value = undefined;
  };
  useEffect(() => (mixer ? mixer.dispose : close()), [mixer]);
  const clear = useClearStage(editor, close);
  return mixer && clear ? <Card editor={editor} mixer={mixer} close={close} /> : null;
}
