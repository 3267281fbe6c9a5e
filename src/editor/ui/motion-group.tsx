import { ClipboardCopy } from 'lucide-preact';
import { CopyMotionOptions } from './copy-motion-options.tsx';
import { Gallery } from './gallery.tsx';
import type { ToolGroup } from './tool-group.ts';
import { TOOLBAR } from './toolbar-faces.ts';

export const MOTION_GROUP: ToolGroup = {
  label: TOOLBAR.motion.label,
  tools: [
    TOOLBAR.motion.first,
    {
      name: 'copyMotion',
      label: 'Copy motion',
      icon: ClipboardCopy,
      key: 'V',
      hint: 'Click a moving limb to copy its motion, then the limbs that should play it.',
    },
  ],
  Options: ({ editor }) =>
    editor.tool.value === 'starters' ? <Gallery editor={editor} /> : <CopyMotionOptions editor={editor} />,
};
