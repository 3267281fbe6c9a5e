import { Flag, Group, Play, Plus, Trash2, X } from 'lucide-preact';
import type { ControllerState } from '../../../../components/values/controller.ts';
import { freshName } from '../../../wording.ts';
import { numbersOf } from '../../controller/parameters.ts';
import {
  changeState,
  groupState,
  groupsFor,
  makeFirst,
  namesIn,
  nestState,
  pathTo,
  renameState,
} from '../../controller/states.ts';
import { addTransition } from '../../controller/transitions.ts';
import { type Patch, unlessEmpty } from '../../controller/values.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { SliderField } from '../fields.tsx';
import { AmountRow, Check, Menu, NameInput, named, Row } from './inputs.tsx';
import { MotionForm } from './motion-form.tsx';

type Props = Parts & { state: ControllerState };

const changing = ({ bench, state }: Props, patch: Patch<ControllerState>) =>
  bench.onLayer((layer) => changeState(layer, state.name, patch));

/** Adds a transition, and shows its form. */
export const link = ({ bench, layer }: Parts, from: string | undefined, to: string) =>
  bench.editLayer((now) => addTransition(now, from, to), { kind: 'transition', index: layer.transitions?.length ?? 0 });

function Cues(props: Props) {
  const { bench, state } = props;
  const cues = state.cues ?? [];
  const withCues = (next: typeof cues) => changing(props, { cues: unlessEmpty(next) });
  const name = freshName(
    'cue',
    cues.map((cue) => cue.name),
  );
  return (
    <>
      {cues.map((cue, index) => (
        <div class="row" key={index}>
          <NameInput
            label={`Name of cue ${index + 1}`}
            value={cue.name}
            onChange={(typed) => typed.trim() && bench.edit(withCues(cues.with(index, { ...cue, name: typed.trim() })))}
          />
          <SliderField
            {...{ timeline: bench.timeline, min: 0, max: 100, step: 1, unit: '%' }}
            label={`Moment of cue ${index + 1}`}
            value={100 * cue.at}
            edit={(percent) => bench.apply(withCues(cues.with(index, { ...cue, at: percent / 100 })))}
          />
          <Button
            icon={X}
            label={`Remove cue ${index + 1}`}
            onClick={() => bench.edit(withCues(cues.toSpliced(index, 1)))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        label="Add a cue"
        about="Tell the game when the motion passes a moment"
        size="wide"
        onClick={() => bench.edit(withCues([...cues, { name, at: 0.5 }]))}
      />
    </>
  );
}

export function StateForm(props: Props) {
  const { bench, controller, layer, state } = props;
  const { name } = state;
  const group = pathTo(layer.states, name).at(-2);
  const groups = groupsFor(layer, name);
  const numbers = numbersOf(controller);
  return (
    <>
      <div class="row heading">
        <NameInput
          label="Name of the state"
          value={name}
          onChange={(typed) =>
            bench.editLayer((now) => renameState(now, name, typed), { kind: 'state', name: typed.trim() })
          }
        />
        <Button
          icon={Play}
          label="Go to this state"
          onClick={() => bench.puppet.controls.goTo(name, { layer: layer.name })}
        />
        <Button icon={Trash2} label="Remove the state" shortcut="Delete" onClick={bench.removeChosen} />
      </div>
      {!state.states && <MotionForm {...props} />}
      {state.motion && (
        <AmountRow
          {...props}
          label="Speed"
          value={state.speed}
          max={3}
          change={(speed) => changing(props, { speed })}
        />
      )}
      {state.motion && numbers.length > 0 && (
        <Row label="Keeps up with" about="It steps as fast as this says that it travels, so that its feet don't slide">
          <Menu<string | undefined>
            label="Keeps up with"
            value={state.travelsAt}
            options={[[undefined, 'nothing'], ...named(numbers)]}
            onChange={(travelsAt) => bench.edit(changing(props, { travelsAt }))}
          />
        </Row>
      )}
      <Check
        label="In the air"
        about="Its feet don't look for the ground"
        checked={state.airborne ?? false}
        onChange={(on) => bench.edit(changing(props, { airborne: on || undefined }))}
      />
      {state.motion && <Cues {...props} />}
      <hr />
      <Row label="New arrow">
        <Menu<string | undefined>
          label="New arrow to"
          value={undefined}
          options={[[undefined, 'to…'], ...named(namesIn(layer.states))]}
          onChange={(to) => to !== undefined && link(props, name, to)}
        />
      </Row>
      {groups.length > 0 && (
        <Row label="Inside">
          <Menu<string | undefined>
            label="Inside"
            value={group?.name}
            options={[[undefined, 'no group'], ...named(groups)]}
            onChange={(into) => bench.editLayer((now) => nestState(now, name, into))}
          />
        </Row>
      )}
      <div class="row">
        <Button
          icon={Flag}
          label="Start here"
          about={`${group?.name ?? 'The layer'} starts in this state`}
          size="wide"
          pressed={(group?.states ?? layer.states)[0].name === name}
          onClick={() => (group?.states ?? layer.states)[0] !== state && bench.editLayer((now) => makeFirst(now, name))}
        />
        <Button
          icon={Group}
          label="Put in a new group"
          size="wide"
          onClick={() => bench.editLayer((now) => groupState(now, name))}
        />
      </div>
    </>
  );
}
