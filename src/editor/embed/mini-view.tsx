import { Check, Copy, FlipHorizontal2, Redo2, Scan, Trash2, Undo2, X, ZoomIn, ZoomOut } from 'lucide-preact';
import { ZOOM_STEP } from '../canvas/shortcuts.ts';
import { showAll } from '../room.ts';
import { filledIn } from '../texts.ts';
import { Button } from '../ui/button.tsx';
import { Crayons } from '../ui/crayons.tsx';
import { Invitation } from '../ui/invitation.tsx';
import { NoticeLine } from '../ui/notice-line.tsx';
import { KeyPointerHint, Surface } from '../ui/surface.tsx';
import type { MiniEditor } from './mini-editor.ts';
import type { Session } from './session.ts';
import { useRoom } from './use-room.ts';

function TopBar({ session: { editor, commit, cancel } }: { session: Session }) {
  const { stage, texts, settings } = editor;
  // The list is new after every edit, which is also when undo and redo change.
  const empty = editor.puppets.value.length === 0;
  return (
    <div class="top-bar">
      {settings.tools.includes('undo') && (
        <div class="card">
          <Button icon={Undo2} label={texts.undo} disabled={!stage.canUndo} onClick={editor.undo} />
          <Button icon={Redo2} label={texts.redo} disabled={!stage.canRedo} onClick={editor.redo} />
        </div>
      )}
      <div class="card ending">
        <Button icon={X} label={texts.cancel} size="wide" onClick={cancel} />
        <Button icon={Check} label={texts.done} size="wide" tone="done" disabled={empty} onClick={commit} />
      </div>
    </div>
  );
}

function Zoom({ editor }: { editor: MiniEditor }) {
  const { texts, viewport } = editor;
  return (
    <div class="card view">
      <Button icon={ZoomIn} label={texts.zoomIn} shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
      <Button icon={ZoomOut} label={texts.zoomOut} shortcut="−" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <Button icon={Scan} label={texts.showAll} shortcut="0" onClick={() => showAll(editor)} />
    </div>
  );
}

function Options({ editor }: { editor: MiniEditor }) {
  const { texts, tools, settings } = editor;
  const tool = editor.tool.value;
  if (editor.puppets.value.length === 0 || (tool !== 'fill' && tool !== 'move')) return null;
  const { copy, mirror, remove } = tools.move.selection;
  const swatches = settings.palette.map((colour, i) => ({ colour, name: filledIn(texts.colour, { number: i + 1 }) }));
  return (
    <div class="card options" role="toolbar" aria-label={texts.options}>
      {tool === 'fill' ? (
        <Crayons fill={tools.fill} swatches={swatches} texts={texts} filling onPick={editor.settle} />
      ) : (
        <>
          <Button icon={Copy} label={texts.copy} size="wide" onClick={() => editor.act(copy)} />
          <Button icon={FlipHorizontal2} label={texts.mirror} size="wide" onClick={() => editor.act(mirror)} />
          <Button icon={Trash2} label={texts.delete} size="wide" onClick={() => editor.act(remove)} />
        </>
      )}
    </div>
  );
}

export function MiniView({ session }: { session: Session }) {
  const { editor } = session;
  const { texts, faces, settings } = editor;
  const inHand = faces.find(({ name }) => name === editor.tool.value);
  const empty = editor.puppets.value.length === 0;
  const between = useRoom(editor);
  const invites = empty && inHand?.name === 'draw';
  return (
    <section class="animesh" aria-label={texts.editor}>
      <Surface texts={texts} />
      {invites && <Invitation texts={texts} />}
      <div class="chrome">
        <TopBar session={session} />
        <div class="panels" ref={between}>
          {settings.tools.includes('zoom') && <Zoom editor={editor} />}
        </div>
        <div class="messages">
          <KeyPointerHint texts={texts} />
          <NoticeLine editor={editor} hint={invites ? undefined : empty ? texts.drawFirst : inHand?.hint} />
        </div>
        <Options editor={editor} />
        {faces.length > 0 && (
          <div class="card tools" role="toolbar" aria-label={texts.tools}>
            {faces.map((face) => (
              <Button
                key={face.name}
                icon={face.icon}
                label={face.label}
                about={face.hint}
                shortcut={face.key}
                size="large"
                pressed={face === inHand}
                onClick={() => editor.setTool(face.name)}
              />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
