// All of the studio that a first stroke does not need. `studio.ts` says when it loads.
import type { Vec2 } from '../../components/values/space.ts';
import type { Basics } from '../editor/basics.ts';
import { studioShortcuts } from '../editor/canvas/keyboard.ts';
import { listenToShortcuts } from '../editor/canvas/shortcuts.ts';
import { studioParts } from '../editor/canvas/studio-parts.ts';
import { createEditor, type Editor } from '../editor/editor.ts';
import { openFiles } from '../editor/open-files.ts';
import { keepProjects } from '../editor/projects/in-page.ts';
import { CameraInset } from '../editor/ui/camera-inset.tsx';
import { showCutOut } from '../editor/ui/cut-out.tsx';
import { showExport } from '../editor/ui/export.tsx';
import { GroupRow } from '../editor/ui/group-row.tsx';
import { hintFor } from '../editor/ui/hints.ts';
import { Inspector } from '../editor/ui/inspector.tsx';
import { PolishCard } from '../editor/ui/lab/polish-card.tsx';
import { PauseButton } from '../editor/ui/pause-button.tsx';
import { SavingTrouble, showProjects } from '../editor/ui/projects.tsx';
import { MuteButton } from '../editor/ui/sound/mute-button.tsx';
import { SoundCard } from '../editor/ui/sound/sound-card.tsx';
import { Ghosts } from '../editor/ui/timeline/ghosts.tsx';
import { LayerCard } from '../editor/ui/timeline/layer-card.tsx';
import { TimelinePanel } from '../editor/ui/timeline/timeline-panel.tsx';
import { groupOf } from '../editor/ui/tool-groups.ts';
import { TrackList } from '../editor/ui/track-list.tsx';
import { VideoProgress } from '../editor/ui/video-progress.tsx';
import { EFFECT_TOOLS } from '../stage/effects/solving-cache.ts';
import { coreOf } from '../stage/stage.ts';

/** By their places in the studio's view. */
const viewsOf = (editor: Editor) => ({
  Ghosts: () => <Ghosts editor={editor} />,
  Pause: () => <PauseButton editor={editor} />,
  Mute: () => <MuteButton editor={editor} />,
  Panels: () => (
    <>
      <TrackList editor={editor} />
      <PolishCard editor={editor} />
      <LayerCard editor={editor} />
      <SoundCard editor={editor} />
      <Inspector editor={editor} />
      <CameraInset editor={editor} />
    </>
  ),
  Alerts: () => (
    <>
      <VideoProgress editor={editor} />
      <SavingTrouble editor={editor} />
    </>
  ),
  Drawers: () => (
    <>
      <TimelinePanel editor={editor} />
      <GroupRow editor={editor} />
    </>
  ),
});

export function createRest(basics: Basics, signal: AbortSignal) {
  coreOf(basics.context.stage).retargeted.effects = EFFECT_TOOLS;
  const editor = createEditor(basics, async (options) =>
    (await import('../sources/webcam/index.ts')).openWebcam(options),
  );
  const { projects, resumed } = keepProjects(editor, signal);
  editor.projects.value = projects;
  listenToShortcuts(window, editor, studioShortcuts(editor), signal);
  // A hidden page runs no frames, so a take ends here and not in an hour.
  document.addEventListener('visibilitychange', () => document.hidden && editor.stopTake(), { signal });
  return {
    ...viewsOf(editor),
    editor,
    resumed,
    canvas: studioParts(editor, signal),
    hint: () => hintFor(editor),
    groupInHand: () => groupOf(editor.tool.value)?.label,
    open: (files: readonly File[], at?: Vec2) => void openFiles(editor, files, at),
    showProjects: () => showProjects(editor, projects),
    showPhoto: () => showCutOut(editor, 'camera'),
    showExport: () => showExport(editor),
  };
}

export type Rest = ReturnType<typeof createRest>;
