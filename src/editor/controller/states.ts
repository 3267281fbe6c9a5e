// Edits of one layer's states. Its transitions follow them.
import type { ControllerLayer, ControllerState } from '../../../components/values/controller.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { AniMeshError } from '../../errors.ts';
import { freshName } from '../../wording.ts';
import { checkedName, type Patch, patched, unlessEmpty } from './values.ts';

type States = readonly ControllerState[];

/** Each comes before those within it. */
export const allStates = (states: States = []): ControllerState[] =>
  states.flatMap((state) => [state, ...allStates(state.states)]);

export const namesIn = (states: States | undefined): string[] => allStates(states).map(({ name }) => name);

/** From the outermost inward, or empty if there is no such state. */
export function pathTo(states: States | undefined, name: string | undefined): ControllerState[] {
  for (const state of states ?? []) {
    const inner = pathTo(state.states, name);
    if (state.name === name || inner.length > 0) return [state, ...inner];
  }
  return [];
}

/** Puts what `change` gives in the place of each state, from the inside out. A group that is emptied is a plain state. */
export const mapStates = (states: States, change: (state: ControllerState) => ControllerState | States): States =>
  states.flatMap((state) =>
    change(state.states ? patched(state, { states: unlessEmpty(mapStates(state.states, change)) }) : state),
  );

const replaced = (
  layer: ControllerLayer,
  name: string,
  change: (state: ControllerState) => ControllerState | States,
): ControllerLayer => ({
  ...layer,
  states: mapStates(layer.states, (state) => (state.name === name ? change(state) : state)),
});

const withinGroup = (layer: ControllerLayer, group: string | undefined, change: (states: States) => States) =>
  group === undefined
    ? { ...layer, states: change(layer.states) }
    : replaced(layer, group, (state) => patched(state, { states: change(state.states ?? []), motion: undefined }));

export const changeState = (layer: ControllerLayer, name: string, patch: Patch<ControllerState>): ControllerLayer =>
  replaced(layer, name, (state) => patched(state, patch));

export const addState = (layer: ControllerLayer, state: ControllerState, group?: string): ControllerLayer =>
  withinGroup(layer, group, (states) => [...states, state]);

export function renameState(layer: ControllerLayer, old: string, typed: string): ControllerLayer {
  const others = namesIn(layer.states).filter((name) => name !== old);
  const name = checkedName(typed, others, 'state');
  return patched(changeState(layer, old, { name }), {
    transitions: layer.transitions?.map((each) =>
      patched(each, { from: each.from === old ? name : each.from, to: each.to === old ? name : each.to }),
    ),
  });
}

/** With the states within it, and every transition into or out of them. */
export function removeState(layer: ControllerLayer, name: string): ControllerLayer {
  const { states } = replaced(layer, name, () => []);
  if (states.length === 0) throw new AniMeshError('impossible', 'A layer needs at least one state.');
  const left = namesIn(states);
  const transitions = layer.transitions?.filter(({ from, to }) => left.includes(to) && left.includes(from ?? to));
  return patched(layer, { states, transitions });
}

/** A new group takes its place, with the state inside. */
export const groupState = (layer: ControllerLayer, name: string): ControllerLayer =>
  replaced(layer, name, (state) => ({ name: freshName('group', namesIn(layer.states)), states: [state] }));

/** The groups that a state can be put in: not itself, and none within it. */
export function groupsFor(layer: ControllerLayer, name: string): string[] {
  const own = namesIn(pathTo(layer.states, name).slice(-1));
  return allStates(layer.states).flatMap((state) => (state.states && !own.includes(state.name) ? [state.name] : []));
}

/** Without a group it goes to the top. It forgets its place in the diagram, to find one among its new neighbours. */
export function nestState(layer: ControllerLayer, name: string, group?: string): ControllerLayer {
  if (group !== undefined && !groupsFor(layer, name).includes(group))
    throw new AniMeshError('impossible', `${name} can't go inside ${group}.`);
  const moved = withoutPositions(pathTo(layer.states, name).slice(-1));
  return withinGroup(
    replaced(layer, name, () => []),
    group,
    (states) => [...states, ...moved],
  );
}

/** Its layer or its group starts in it. */
export const makeFirst = (layer: ControllerLayer, name: string): ControllerLayer =>
  withinGroup(layer, pathTo(layer.states, name).at(-2)?.name, (states) =>
    states.toSorted((a, b) => Number(b.name === name) - Number(a.name === name)),
  );

export const withoutPositions = (states: States): States =>
  mapStates(states, (state) => patched(state, { position: undefined }));

/** Every state keeps the place that it has in `middles`, so that nothing else shifts when one is moved. */
export function moveState(
  layer: ControllerLayer,
  middles: ReadonlyMap<string | undefined, Vec2>,
  name: string | undefined,
  by: Vec2,
): ControllerLayer {
  const moved = namesIn(pathTo(layer.states, name).slice(-1));
  const states = mapStates(layer.states, (state) => {
    const [x, y] = middles.get(state.name) ?? state.position ?? [0, 0];
    const [right, down] = moved.includes(state.name) ? by : [0, 0];
    return { ...state, position: [Math.round(x + right), Math.round(y + down)] };
  });
  return { ...layer, states };
}

/** So that nothing shifts when a state is added. */
export const pinStates = (layer: ControllerLayer, middles: ReadonlyMap<string | undefined, Vec2>): ControllerLayer =>
  moveState(layer, middles, undefined, [0, 0]);
