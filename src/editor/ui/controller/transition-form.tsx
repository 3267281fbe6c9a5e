import { ChevronDown, ChevronUp, Trash2, X } from 'lucide-preact';
import type { StateTransition, TransitionCondition } from '../../../../components/values/controller.ts';
import { FADE_SECONDS } from '../../../../systems/control/transitions.ts';
import { conditionOn, parametersOf } from '../../controller/parameters.ts';
import { namesIn } from '../../controller/states.ts';
import { changeTransition, reorderTransition, setConditions } from '../../controller/transitions.ts';
import type { Patch } from '../../controller/values.ts';
import { rounded } from '../../controller/words.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { SliderField } from '../fields.tsx';
import { Check, Menu, NumberInput, named, Row } from './inputs.tsx';

function Test({
  first,
  condition,
  put,
}: {
  first: unknown;
  condition: TransitionCondition;
  put(next: TransitionCondition): void;
}) {
  const { parameter, above, below, is = true } = condition;
  const label = `Test of ${parameter}`;
  if (first === 'trigger') return <span class="note">is pressed</span>;
  if (typeof first === 'boolean')
    return (
      <Menu
        label={label}
        value={is}
        options={[
          [true, 'is on'],
          [false, 'is off'],
        ]}
        onChange={(on) => put({ parameter, is: on })}
      />
    );
  const bound = above ?? below ?? 0;
  const tests = { above: { above: bound }, below: { below: bound }, between: { above: bound, below: bound + 1 } };
  return (
    <>
      <Menu<keyof typeof tests>
        label={label}
        value={below === undefined ? 'above' : above === undefined ? 'below' : 'between'}
        options={(['above', 'below', 'between'] as const).map((test) => [test, test] as const)}
        onChange={(test) => put({ parameter, ...tests[test] })}
      />
      {(['above', 'below'] as const).map(
        (side) =>
          condition[side] !== undefined && (
            <NumberInput
              key={side}
              label={`${parameter} is ${side}`}
              value={condition[side]}
              onChange={(to) => put({ ...condition, [side]: to })}
            />
          ),
      )}
    </>
  );
}

export function TransitionForm(props: Parts & { index: number; transition: StateTransition }) {
  const { bench, controller, layer, index, transition } = props;
  const { when = [], after, seconds = FADE_SECONDS } = transition;
  const count = layer.transitions?.length ?? 0;
  const states = named(namesIn(layer.states));
  const parameters = parametersOf(controller).map(([name]) => name);
  const changing = (patch: Patch<StateTransition>) => bench.onLayer((now) => changeTransition(now, index, patch));
  const setWhen = (next: readonly TransitionCondition[]) => bench.editLayer((now) => setConditions(now, index, next));
  const reorder = (to: number) =>
    bench.editLayer((now) => reorderTransition(now, index, to), { kind: 'transition', index: to });
  return (
    <>
      <div class="row heading">
        <Menu<string | undefined>
          label="From"
          value={transition.from}
          options={[[undefined, 'any state'], ...states]}
          onChange={(from) => bench.edit(changing({ from }))}
        />
        to
        <Menu label="To" value={transition.to} options={states} onChange={(to) => bench.edit(changing({ to }))} />
        <Button icon={Trash2} label="Remove the arrow" shortcut="Delete" onClick={bench.removeChosen} />
      </div>
      {when.map((condition, i) => (
        <div class="row" key={i}>
          <span class="grows">
            <span class="note">{i === 0 ? 'When' : 'and'}</span> {condition.parameter}
          </span>
          <Test
            first={controller.parameters?.[condition.parameter]}
            condition={condition}
            put={(next) => setWhen(when.with(i, next))}
          />
          <Button icon={X} label={`Remove condition ${i + 1}`} onClick={() => setWhen(when.toSpliced(i, 1))} />
        </div>
      ))}
      {parameters.length > 0 ? (
        <Menu<string | undefined>
          label="Add a condition"
          value={undefined}
          options={[[undefined, when.length > 0 ? 'And when…' : 'When…'], ...named(parameters)]}
          onChange={(name) => name !== undefined && setWhen([...when, conditionOn(controller, name)])}
        />
      ) : (
        <p class="note">Add a control, and this arrow can wait for it.</p>
      )}
      <Row label="Waits" about="How many rounds the state plays first">
        <NumberInput
          label="Rounds to wait"
          value={after ?? 0}
          onChange={(rounds) => bench.edit(changing({ after: rounds > 0 ? rounds : undefined }))}
        />
        <span class="note grows">{after === 1 ? 'round' : 'rounds'} of the motion</span>
      </Row>
      <Row label="Takes" about="How long one motion takes to become the other">
        <SliderField
          {...{ timeline: bench.timeline, min: 0, max: Math.max(2, seconds), step: 0.01, unit: ' s' }}
          label="Takes"
          value={seconds}
          words={`${rounded(seconds)} s`}
          edit={(to) => bench.apply(changing({ seconds: to }))}
        />
      </Row>
      <Check
        label="Another arrow may cut in"
        checked={transition.interruptible ?? true}
        onChange={(on) => bench.edit(changing({ interruptible: on ? undefined : false }))}
      />
      <div class="row" title="Of the arrows that could be taken, the first wins">
        <span class="grows">
          Tried as number {index + 1} of {count}
        </span>
        <Button icon={ChevronUp} label="Try it sooner" disabled={index === 0} onClick={() => reorder(index - 1)} />
        <Button
          icon={ChevronDown}
          label="Try it later"
          disabled={index === count - 1}
          onClick={() => reorder(index + 1)}
        />
      </div>
    </>
  );
}
