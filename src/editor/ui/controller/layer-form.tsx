import { Trash2 } from 'lucide-preact';
import { ROLES, removeLayer, renameLayer, togglePart } from '../../controller/layers.ts';
import { patched } from '../../controller/values.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { AmountRow, Check, NameInput, Row } from './inputs.tsx';

const PARTS = { body: 'body', head: 'head', arm: 'arms', leg: 'legs', tail: 'tail' };

export function LayerForm(props: Parts) {
  const { bench, controller, layer } = props;
  const index = bench.layerIndex.value;
  return (
    <>
      <div class="row heading">
        Layer
        <NameInput
          label="Name of the layer"
          value={layer.name}
          onChange={(typed) => bench.edit((now) => renameLayer(now, index, typed))}
        />
        <Button
          icon={Trash2}
          label="Remove the layer"
          disabled={controller.layers.length === 1}
          onClick={() => bench.edit((now) => removeLayer(now, index))}
        />
      </div>
      <Row label="Moves">
        <div class="chips" role="toolbar" aria-label="Parts that it moves">
          {ROLES.map((role) => (
            <button
              key={role}
              type="button"
              class="button"
              aria-pressed={layer.parts?.includes(role) ?? true}
              onClick={() => bench.editLayer((now) => togglePart(now, role))}
            >
              {PARTS[role]}
            </button>
          ))}
        </div>
      </Row>
      <AmountRow
        {...props}
        label="Weight"
        value={layer.weight}
        max={1}
        change={(weight) => bench.onLayer((now) => ({ ...now, weight }))}
      />
      <Check
        label="Adds to the layers before it"
        about="If not, it takes their place"
        checked={layer.additive ?? false}
        onChange={(on) => bench.editLayer((now) => patched(now, { additive: on || undefined }))}
      />
      <hr />
      <p class="note">Each box is a state: something that the creature does. The yellow one is playing now.</p>
      <p class="note">Pick a box or an arrow to change it. Drag a picked box's dot to another box to join them.</p>
    </>
  );
}
