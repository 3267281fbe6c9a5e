import { Sparkles } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EXAMPLES, type Example } from '../examples.ts';
import './examples.css';

type Props = { onChoose(example: Example): void };

/** For the empty page. It stands at the edge, so that it is not in the way of a first stroke. */
export function ExampleRow({ onChoose }: Props) {
  return (
    <section class="example-row" aria-label="Ready-made creatures">
      <p>Or play with one of ours:</p>
      {EXAMPLES.map((example) => (
        <button
          key={example.name}
          type="button"
          class="card button"
          title={example.about}
          onClick={() => onChoose(example)}
        >
          {example.name}
        </button>
      ))}
    </section>
  );
}

export function Examples({ onChoose }: Props) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const items = () => [...(whole.current?.querySelectorAll<HTMLElement>('[role=menuitem]') ?? [])];

  useEffect(() => {
    if (!open) return;
    items()[0].focus();
    const closeIfOutside = ({ target }: Event) => whole.current?.contains(target as Node) || setOpen(false);
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  /** After a click, Space is for panning, and must not press the button again. */
  const close = (byKey: boolean) => {
    setOpen(false);
    if (byKey) opener.current?.focus();
    else opener.current?.blur();
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const all = items();
    const at = all.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) all.at(next % all.length)?.focus();
    else if (event.key === 'Escape') close(true);
    else return;
    event.preventDefault();
    // The stage has its own use for these keys.
    event.stopPropagation();
  };

  const choose = (example: Example, { detail }: MouseEvent) => {
    close(detail === 0);
    onChoose(example);
  };

  return (
    <div class="examples" ref={whole}>
      <button
        ref={opener}
        type="button"
        class="button wide"
        aria-label="Examples"
        aria-haspopup="menu"
        aria-expanded={open}
        title="Add a ready-made creature"
        onClick={({ detail }) => (open ? close(detail === 0) : setOpen(true))}
      >
        <Sparkles aria-hidden="true" />
        <span>Examples</span>
      </button>
      {open && (
        <div class="card" role="menu" aria-label="Examples" onKeyDown={onKeyDown}>
          {EXAMPLES.map((example) => (
            <button
              key={example.name}
              type="button"
              class="button"
              role="menuitem"
              tabIndex={-1}
              onClick={(event) => choose(example, event)}
            >
              {example.name}
              <small>{example.about}</small>
            </button>
          ))}
          <a class="button" role="menuitem" tabIndex={-1} href="examples/game/" target="_blank" rel="noopener">
            Play Crayon Hills
            <small>A game with a hero that you draw</small>
          </a>
        </div>
      )}
    </div>
  );
}
