import type { PropLayer } from '../../components/values/model.ts';
import { badArgument } from '../errors.ts';
import { makeProp } from '../modeling/make-prop.ts';
import { handingOnRiders } from './attach/keep-riders.ts';
import { commit } from './core.ts';
import type { Editing } from './editing.ts';
import { isKeyTrack, withCurves } from './keys/key-track.ts';
import { presentCurves } from './keys/present-curves.ts';

/** Takes the bones out of a puppet, and with them its motions and its keys on joints. Its other keys and its paths stay. */
export function turnIntoProp({ core, id, state }: Editing, layer: PropLayer): void {
  if (layer !== 'behind' && layer !== 'front') throw badArgument('layer', "must be 'behind' or 'front'");
  const before = state();
  if (before.model.prop) {
    if (before.model.prop !== layer) commit(core, id, { ...before, model: { ...before.model, prop: layer } });
    return;
  }
  const model = makeProp(before, layer);
  const tracks = before.tracks.filter(isKeyTrack).flatMap((track) => {
    const curves = presentCurves(track, before.model.skeleton).filter(
      ({ property }) => property !== 'joint' && property !== 'pin',
    );
    const moves = curves.some(({ property }) => property !== 'weight');
    return moves ? [withCurves({ ...track, mask: undefined }, model.skeleton, curves)] : [];
  });
  handingOnRiders(core, id, () => {
    commit(core, id, { ...before, model, offsets: new Map(), tracks, controller: undefined });
    return { heirs: [id] };
  });
}
