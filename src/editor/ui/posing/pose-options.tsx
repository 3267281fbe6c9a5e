import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCcw, RotateCw, Shuffle } from 'lucide-preact';
import type { Vec2 } from '../../../../components/values/space.ts';
import { DEGREE } from '../../../../systems/kinematics/scalar.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import type { ToolFace } from '../tool-group.ts';
import { TOOLBAR } from '../toolbar-faces.ts';
import { JointSelect } from './joint-select.tsx';
import './posing.css';

const STEP = { pixels: 8, radians: 5 * DEGREE };

const NUDGES = [
  { icon: ArrowLeft, label: 'Lead it left', shortcut: '←', key: 'ArrowLeft', by: [-STEP.pixels, 0] as Vec2 },
  { icon: ArrowUp, label: 'Lead it up', shortcut: '↑', key: 'ArrowUp', by: [0, -STEP.pixels] as Vec2 },
  { icon: ArrowDown, label: 'Lead it down', shortcut: '↓', key: 'ArrowDown', by: [0, STEP.pixels] as Vec2 },
  { icon: ArrowRight, label: 'Lead it right', shortcut: '→', key: 'ArrowRight', by: [STEP.pixels, 0] as Vec2 },
];
const TURNS = [
  { icon: RotateCcw, label: 'Turn it anticlockwise', shortcut: 'Shift+←', key: 'ArrowLeft', by: -STEP.radians },
  { icon: RotateCw, label: 'Turn it clockwise', shortcut: 'Shift+→', key: 'ArrowRight', by: STEP.radians },
];

/** While any of its buttons has the focus, the arrow keys work all of them. */
function Nudges({ editor }: { editor: Editor }) {
  const { nudge, turn } = editor.tools.pose;
  const press = (action: () => void) => {
    editor.cancelGesture();
    action();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const asked = (event.shiftKey ? TURNS : NUDGES).find(({ key }) => key === event.key);
    if (!asked) return;
    event.preventDefault();
    press(() => (typeof asked.by === 'number' ? turn(asked.by) : nudge(asked.by)));
  };
  return (
    <div
      class="nudges"
      role="toolbar"
      aria-label="Move the joint"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      // A clicked button lets go of the focus, and the arrow keys would then step the timeline.
      onClick={({ currentTarget, detail }) => detail > 0 && currentTarget.focus()}
    >
      {NUDGES.map(({ key, by, ...face }) => (
        <Button key={key} {...face} onClick={() => press(() => nudge(by))} />
      ))}
      {TURNS.map(({ key, by, ...face }) => (
        <Button key={`turn ${key}`} {...face} onClick={() => press(() => turn(by))} />
      ))}
    </div>
  );
}

function PoseOptions({ editor }: { editor: Editor }) {
  const { joint, untangle } = editor.tools.pose;
  return (
    <div class="posing-options">
      <JointSelect editor={editor} joint={joint} root />
      {joint.name.value !== undefined && <Nudges editor={editor} />}
      <Button
        icon={Shuffle}
        label="Untangle"
        about="Where limbs pass through each other between two poses, lead them around"
        size="wide"
        onClick={() => {
          editor.settle();
          untangle();
        }}
      />
      {!editor.autoKey.value && <p>Auto-key is off: a pose sets no key, and changes the creature for all times.</p>}
    </div>
  );
}

export const POSE: ToolFace = { ...TOOLBAR.animate.first, Options: PoseOptions };
