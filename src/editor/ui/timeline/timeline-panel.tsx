import { useSignal, useSignalEffect } from '@preact/signals';
import { X } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Editor } from '../../editor.ts';
import { frameOf } from '../../timeline/frames.ts';
import { ANIMATE_GROUP } from '../animate-group.tsx';
import { Button } from '../button.tsx';
import { useRoomAbove } from '../panel-room.ts';
import type { Command } from './command.ts';
import { CurveView } from './curve-view.tsx';
import { editCommands } from './edit-commands.ts';
import { Grip } from './grip.tsx';
import { LANES } from './lanes.ts';
import { Playhead, Ruler } from './ruler.tsx';
import { listenToTimelineKeys } from './shortcuts.ts';
import './timeline.css';
import { playCommands, switchCommands, zoomCommands } from './transport-commands.ts';

/** Zoom for each pixel of wheel. */
const WHEEL_ZOOM = 0.004;
const PIXELS_PER_LINE = 33;

function Commands({ editor, label, list }: { editor: Editor; label: string; list(editor: Editor): Command[] }) {
  const commands = list(editor);
  if (commands.length === 0) return null;
  return (
    <div class={label.toLowerCase()} role="toolbar" aria-label={label}>
      {commands.map((command) => (
        <Button key={command.shortcut} {...command} size="wide" />
      ))}
    </div>
  );
}

function Clock({ editor: { timeline } }: { editor: Editor }) {
  const [seconds, frame] = [useSignal(''), useSignal('')];
  useSignalEffect(() => {
    seconds.value = `${timeline.time.value.toFixed(2)} s`;
    frame.value = `frame ${frameOf(timeline.time.value)}`;
  });
  return (
    <div class="head clock">
      <span>{seconds}</span>
      <small>{frame}</small>
    </div>
  );
}

/** Tells the view how wide the lanes are. */
function useWidth({ timeline }: Editor, element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const measure = () => {
      timeline.view.width.value = element.current?.clientWidth || 1;
    };
    measure();
    timeline.fit();
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [timeline]);
}

function OpenPanel({ editor }: { editor: Editor }) {
  const { timeline } = editor;
  const panel = useRef<HTMLElement>(null);
  const overLanes = useRef<HTMLDivElement>(null);
  useWidth(editor, overLanes);
  useRoomAbove(editor, panel);
  useEffect(() => {
    const closed = new AbortController();
    listenToTimelineKeys(editor, closed.signal);
    return () => closed.abort();
  }, [editor]);
  const onWheel = (event: WheelEvent) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [x, y] = [unit * event.deltaX, unit * event.deltaY];
    const left = overLanes.current?.getBoundingClientRect().left ?? 0;
    if (event.shiftKey || Math.abs(x) > Math.abs(y)) timeline.view.scrollBy(x || y);
    else if (event.ctrlKey || event.metaKey || (event.target as Element).closest('.ruler'))
      timeline.view.zoomBy(Math.exp(-y * WHEEL_ZOOM), Math.max(0, event.clientX - left));
    else return;
    event.preventDefault();
  };
  return (
    <section class="card timeline" aria-label="Timeline" ref={panel}>
      <Grip panel={panel} />
      <header>
        <Commands editor={editor} label="Transport" list={playCommands} />
        <Commands editor={editor} label="Switches" list={switchCommands} />
        <Commands editor={editor} label="Edit" list={editCommands} />
        <Commands editor={editor} label="Zoom" list={zoomCommands} />
        <Button icon={X} label="Close the timeline" shortcut="U" onClick={timeline.toggle} />
      </header>
      <div class="sheet" onWheel={onWheel}>
        <div class="lane top">
          <Clock editor={editor} />
          <Ruler editor={editor} />
        </div>
        <div class="lanes">
          {LANES.map((Lanes, index) => (
            <Lanes key={index} editor={editor} />
          ))}
        </div>
        <CurveView editor={editor} />
        <div class="over-lanes" ref={overLanes}>
          <Playhead editor={editor} />
        </div>
      </div>
    </section>
  );
}

/** While it is closed it costs nothing. */
export function TimelinePanel({ editor }: { editor: Editor }) {
  const animating = ANIMATE_GROUP.tools.some(({ name }) => name === editor.tool.value);
  useLayoutEffect(() => editor.timeline.visit(animating), [editor, animating]);
  return editor.timeline.open.value ? <OpenPanel editor={editor} /> : null;
}
