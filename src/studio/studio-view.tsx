import { isByTouch } from '../editor/ui/device.ts';
import { droppedFiles } from '../editor/ui/dropped-files.ts';
import { ExampleRow } from '../editor/ui/examples.tsx';
import { Invitation } from '../editor/ui/invitation.tsx';
import { NoticeLine } from '../editor/ui/notice-line.tsx';
import { KeyPointerHint, Surface } from '../editor/ui/surface.tsx';
import { chooseExample } from './choose-example.ts';
import type { Studio } from './studio.ts';
import { Toolbar } from './toolbar.tsx';
import { TopBar } from './top-bar.tsx';

type Props = { studio: Studio };

const invites = ({ puppets, tool, resuming }: Studio): boolean =>
  !resuming.value && puppets.value.length === 0 && tool.value === 'draw';

function CountIn({ studio }: Props) {
  const take = studio.rest.value?.editor.take.value;
  return take?.phase === 'counting' ? <div class="count-in">{take.count}</div> : null;
}

function Messages({ studio }: Props) {
  const rest = studio.rest.value;
  const recording = rest?.editor.take.value.phase === 'recording';
  const offersExamples = invites(studio) && !studio.notice.value;
  return (
    <div class="messages">
      {rest && <rest.Alerts />}
      {studio.trouble.value && (
        <p class="card problem" role="alert">
          {studio.trouble.value}
        </p>
      )}
      <KeyPointerHint texts={studio.texts} />
      <NoticeLine editor={studio} hint={rest?.hint()} recording={recording} far={studio.tool.value === 'pick'} />
      {offersExamples && <ExampleRow onChoose={(example) => chooseExample(studio, example)} />}
    </div>
  );
}

/** The rest fills its places when it comes. All else stays as it is, with its focus and any press that is under way. */
export function StudioView({ studio }: Props) {
  const rest = studio.rest.value;
  const onDrop = async (event: DragEvent) => {
    event.preventDefault();
    if (!event.dataTransfer) return;
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const at = studio.viewport.toStage([event.clientX - left, event.clientY - top]);
    const files = await droppedFiles(event.dataTransfer);
    studio.command(({ open }) => open(files, at));
  };
  return (
    <main
      class="animesh"
      data-take={rest?.editor.take.value.phase ?? 'off'}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <Surface texts={studio.texts} />
      {rest && <rest.Ghosts />}
      {invites(studio) && (
        <Invitation texts={studio.texts}>
          <p>{isByTouch() ? 'Or take a Photo of a drawing.' : 'Or drop a photo of a drawing here.'}</p>
        </Invitation>
      )}
      <CountIn studio={studio} />
      <div class="chrome">
        <TopBar studio={studio} />
        <div class="panels">
          {rest && <rest.Panels />}
          {studio.sidePanel.value}
        </div>
        <Messages studio={studio} />
        {rest && <rest.Drawers />}
        <Toolbar studio={studio} />
      </div>
      {studio.dialog.value}
    </main>
  );
}
