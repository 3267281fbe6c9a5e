import { SWATCHES } from '../tools/fill.ts';
import { Crayons } from './crayons.tsx';
import { faceOf } from './modeling-faces.ts';
import { PaintInHand } from './shapes/paints-options.tsx';
import './paint-group.css';
import type { ToolGroup } from './tool-group.ts';
import { TOOLBAR } from './toolbar-faces.ts';

export const PAINT_GROUP: ToolGroup = {
  label: TOOLBAR.paint.label,
  tools: [TOOLBAR.paint.first, faceOf('ink'), faceOf('erase'), faceOf('eyes')],
  // The crayons stay while another paint tool is in hand, so that the row does not jump. Each of them picks Fill.
  Options: ({ editor }) => (
    <>
      <PaintInHand editor={editor} />
      <Crayons
        fill={editor.tools.fill}
        swatches={SWATCHES}
        texts={editor.texts}
        filling={editor.tool.value === 'fill'}
        onPick={() => editor.setTool('fill')}
      />
    </>
  ),
};
