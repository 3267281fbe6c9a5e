import { BOUNCE } from './bounce-options.tsx';
import { GameButton } from './controller/game-button.tsx';
import { KEYS } from './keys-options.tsx';
import { POLISH } from './lab/polish-face.ts';
import { MixButton } from './mix/mix-button.tsx';
import { PATH } from './path-options.tsx';
import { ATTACH } from './posing/attach-options.tsx';
import { PIN } from './posing/pin-options.tsx';
import { POSE } from './posing/pose-options.tsx';
import { SCENE } from './scene-options.tsx';
import { PAINTS } from './shapes/paints-options.tsx';
import { SCULPT } from './shapes/sculpt-options.tsx';
import { SOUND } from './sound/sound-options.tsx';
import { TimelineButton } from './timeline/timeline-button.tsx';
import type { ToolGroup } from './tool-group.ts';
import { TOOLBAR } from './toolbar-faces.ts';

export const ANIMATE_GROUP: ToolGroup = {
  label: TOOLBAR.animate.label,
  Options: ({ editor }) => (
    <>
      <MixButton editor={editor} />
      <GameButton editor={editor} />
      <TimelineButton editor={editor} />
    </>
  ),
  tools: [POSE, POLISH, KEYS, PIN, ATTACH, SCULPT, PAINTS, BOUNCE, PATH, SCENE, SOUND],
};
