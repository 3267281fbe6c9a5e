import { Circle, DraftingCompass, LockOpen, Minus, Tag, Waypoints } from 'lucide-preact';
import type { Role } from '../../../components/values/skeleton.ts';
import type { Editor } from '../editor.ts';
import { ROLE_FACES } from '../tools/role.ts';
import './bone-group.css';
import { Button } from './button.tsx';
import { faceOf } from './modeling-faces.ts';
import type { ToolGroup } from './tool-group.ts';
import { TOOLBAR } from './toolbar-faces.ts';

type Props = { editor: Editor };

function Reach({ editor }: Props) {
  const { whole } = editor.tools.lengthen;
  const choose = (value: boolean) => () => {
    whole.value = value;
  };
  return (
    <>
      <Button icon={Waypoints} label="Whole limb" size="wide" pressed={whole.value} onClick={choose(true)} />
      <Button icon={Minus} label="One bone" size="wide" pressed={!whole.value} onClick={choose(false)} />
    </>
  );
}

function Roles({ editor }: Props) {
  const { role } = editor.tools.role;
  return (
    <>
      {Object.entries(ROLE_FACES).map(([name, { word, colour }]) => (
        <span key={name} class="role" style={{ '--role': colour }}>
          <Button
            icon={Circle}
            label={word}
            size="wide"
            pressed={role.value === name}
            onClick={() => {
              role.value = name as Role;
            }}
          />
        </span>
      ))}
    </>
  );
}

function ClearLimits({ editor }: Props) {
  const { chosen, clear } = editor.tools.limits;
  return (
    <Button
      icon={LockOpen}
      label="Clear limits"
      about="Let this bone swing freely again"
      size="wide"
      disabled={!chosen.value}
      onClick={() => {
        editor.cancelGesture();
        clear();
      }}
    />
  );
}

function BoneOptions({ editor }: Props) {
  const tool = editor.tool.value;
  return (
    <div class="bone-options">
      {(tool === 'lengthen' || tool === 'thicken') && <Reach editor={editor} />}
      {tool === 'role' && <Roles editor={editor} />}
      {tool === 'limits' && <ClearLimits editor={editor} />}
    </div>
  );
}

export const BONE_GROUP: ToolGroup = {
  label: TOOLBAR.bones.label,
  Options: BoneOptions,
  tools: [
    TOOLBAR.bones.first,
    faceOf('joints'),
    faceOf('moveJoint'),
    faceOf('lengthen'),
    faceOf('thicken'),
    {
      name: 'role',
      label: 'Role',
      icon: Tag,
      key: 'O',
      hint: 'Pick a role, then click a limb. Later motions go by it.',
    },
    {
      name: 'limits',
      label: 'Limits',
      icon: DraftingCompass,
      key: 'I',
      hint: 'Click a bone, then drag the edges of its wedge. It swings no further.',
    },
  ],
};
