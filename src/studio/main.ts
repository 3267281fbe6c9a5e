import '@fontsource/patrick-hand/latin-400.css';
import '../editor/ui/editor.css';
import { createRetargetCache } from '../stage/spawn-tracks.ts';
import { stageHandle } from '../stage/stage-handle.ts';
import { mountStudio } from './mount-studio.tsx';

// Its effects come with the rest of the studio.
const stage = stageHandle(createRetargetCache());
await mountStudio(stage);
window.animesh = { stage };
