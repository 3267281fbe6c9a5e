// The Scene tool's sliders and colour wells. Each pull is one undo step.
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { cssColour } from '../../wording.ts';
import type { Editor } from '../editor.ts';
import { pulling } from './pull.ts';

interface FieldProps {
  editor: Editor;
  label: string;
  about: string;
  value: number;
  onInput(value: number): void;
}

function keying({ editor, onInput }: FieldProps, unit = 1) {
  const { during, finish } = editor.tools.scene.keying;
  return pulling((value) => during(() => onInput(value * unit)), finish);
}

/** Its value and its ends are in radians. */
export function AngleSlider(props: FieldProps & { min: number; max: number }) {
  const [value, min, max] = [props.value, props.min, props.max].map((radians) => Math.round(radians / DEGREE));
  return (
    <label title={props.about}>
      <span>{props.label}</span>
      <input type="range" aria-label={props.label} {...{ min, max, value }} step={5} {...keying(props, DEGREE)} />
    </label>
  );
}

export function ColourWell(props: FieldProps) {
  return (
    <label title={props.about}>
      <span>{props.label}</span>
      <input type="color" aria-label={props.about} value={cssColour(props.value)} {...keying(props)} />
    </label>
  );
}
