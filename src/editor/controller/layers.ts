import type { Controller, ControllerLayer } from '../../../components/values/controller.ts';
import type { Role } from '../../../components/values/skeleton.ts';
import { AniMeshError } from '../../errors.ts';
import { freshName } from '../../wording.ts';
import { checkedName, patched } from './values.ts';

export const ROLES: readonly Role[] = ['body', 'head', 'arm', 'leg', 'tail'];

const emptyLayer = (name: string): ControllerLayer => ({ name, states: [{ name: 'start' }] });
const namesOf = (layers: readonly ControllerLayer[]): string[] => layers.map(({ name }) => name);

export const emptyController = (): Controller => ({ layers: [emptyLayer('body')] });

export const withLayer = (
  controller: Controller,
  index: number,
  change: (layer: ControllerLayer) => ControllerLayer,
): Controller => ({ ...controller, layers: controller.layers.with(index, change(controller.layers[index])) });

/** On top. Its one state is empty, so that nothing changes yet. */
export const addLayer = (controller: Controller): Controller => ({
  ...controller,
  layers: [...controller.layers, emptyLayer(freshName('layer', namesOf(controller.layers)))],
});

export function removeLayer(controller: Controller, index: number): Controller {
  if (controller.layers.length === 1) throw new AniMeshError('impossible', 'A controller needs at least one layer.');
  return { ...controller, layers: controller.layers.toSpliced(index, 1) };
}

export const renameLayer = (controller: Controller, index: number, typed: string): Controller =>
  withLayer(controller, index, (layer) => ({
    ...layer,
    name: checkedName(typed, namesOf(controller.layers.toSpliced(index, 1)), 'layer'),
  }));

export function togglePart(layer: ControllerLayer, role: Role): ControllerLayer {
  const parts = ROLES.filter((each) => (layer.parts ?? ROLES).includes(each) !== (each === role));
  if (parts.length === 0) throw new AniMeshError('impossible', 'A layer moves at least one part.');
  return patched(layer, { parts: parts.length === ROLES.length ? undefined : parts });
}
