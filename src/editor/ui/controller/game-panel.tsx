import { Download, FolderOpen, Footprints, SquareDashed, Trash2, X } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { platformerController } from '../../../stage/control/platformer.ts';
import { controllerFile, openController } from '../../controller/file.ts';
import { emptyController } from '../../controller/layers.ts';
import { createWorkbench, type Workbench } from '../../controller/workbench.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import { download } from '../download.ts';
import { FileButton } from '../file-button.tsx';
import { useClearStage } from '../mix/clear-stage.ts';
import { focusButton } from '../mix/focus-button.ts';
import '../mix/mix.css';
import { useRoomBeside } from '../room-beside.ts';
import './game.css';
import { Workshop } from './workshop.tsx';

function Start({ bench }: { bench: Workbench }) {
  return (
    <div class="start">
      <p>Choose what your creature does in a game, and when.</p>
      <Button
        icon={Footprints}
        label="Start with running and jumping"
        size="wide"
        onClick={() => bench.replace(platformerController())}
      />
      <Button
        icon={SquareDashed}
        label="Start with one empty state"
        size="wide"
        onClick={() => bench.replace(emptyController())}
      />
    </div>
  );
}

/** What is being typed belongs to the form that shows now, and a press may be about to bring up another. */
function finishTyping({ currentTarget, target }: { currentTarget: HTMLElement; target: EventTarget | null }): void {
  const typing = currentTarget.querySelector<HTMLElement>('input:focus');
  if (typing !== target) typing?.blur();
}

function Card({ editor, bench, close }: { editor: Editor; bench: Workbench; close(): void }) {
  const card = useRef<HTMLElement>(null);
  const controller = bench.controller.value;
  const started = controller !== undefined;
  useRoomBeside(editor, card, { puppet: bench.puppet, trying: started });
  const leave = (byKeys = card.current?.matches(':focus-within')) => {
    if (byKeys) focusButton(card.current?.closest('.chrome'), 'Game');
    close();
  };
  useEffect(() => card.current?.querySelector<HTMLElement>('.start button, .ways button')?.focus(), [started]);
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) => key === 'Escape' && !editor.dialog.value && leave(true);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [bench]);
  // A click leaves no button focused, and an edit may take away what was. Delete must not reach the creature then.
  const keepKeys = () => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  };
  useEffect(keepKeys, [controller]);
  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if ((key === 'Delete' || key === 'Backspace') && !event.repeat) bench.removeChosen();
    // Out there, Delete removes the creature and letters change the tool.
    if (!(key === 'Escape' || event.ctrlKey || event.metaKey)) event.stopPropagation();
  }
  return (
    <section
      class={`card mix game ${started ? 'started' : ''}`}
      aria-label="Game"
      tabIndex={-1}
      ref={card}
      onKeyDown={onKeyDown}
      onClick={keepKeys}
      onPointerDownCapture={finishTyping}
    >
      <header>
        <h2>Game</h2>
        <FileButton
          icon={FolderOpen}
          label="Open a controller"
          accept=".json,application/json"
          onFiles={([file]) => openController(file).then(bench.replace, bench.fail)}
        />
        {controller && (
          <>
            <Button
              icon={Download}
              label="Save the controller"
              size="wide"
              onClick={() => bench.attempt(() => download(controllerFile(controller)))}
            />
            <Button icon={Trash2} label="Remove the controller" onClick={() => bench.replace(undefined)} />
          </>
        )}
        <Button icon={X} label="Close Game" onClick={() => leave()} />
      </header>
      {controller ? (
        <Workshop {...{ bench, controller }} layer={controller.layers[bench.layerIndex.value]} />
      ) : (
        <Start bench={bench} />
      )}
      <p class="trouble" role="alert">
        {bench.trouble.value}
      </p>
    </section>
  );
}

/** Shows and edits the selected puppet's controller, which runs for as long as this is open. */
export function GamePanel({ editor }: { editor: Editor }) {
  // A take must record over what the puppet really plays.
  const puppet = editor.take.value.phase === 'off' ? editor.selected.value : undefined;
  const bench = useMemo(() => puppet && createWorkbench(editor, puppet), [editor, puppet]);
  const close = () => {
    editor.sidePanel.value = undefined;
  };
  useEffect(() => (bench ? bench.drive() : close()), [bench]);
  const clear = useClearStage(editor, close);
  return bench && clear ? <Card key={bench.puppet.id} {...{ editor, bench, close }} /> : null;
}
