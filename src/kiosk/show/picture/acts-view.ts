// A view of each act, in its lane or, while it makes its entrance, in front of everything.
import { Container, Sprite } from 'pixi.js';
import { BRIGHTS } from '../../../../assets/parade/paper.ts';
import type { Act } from '../parade/act.ts';
import { BOW } from '../parade/entrance.ts';
import { spring } from '../parade/gags.ts';
import type { Parade } from '../parade/parade.ts';
import { heightOf } from '../parade/reactions.ts';
import type { Atlas } from './atlas.ts';
import type { Lanes } from './lanes.ts';
import { createPlainView } from './plain-view.ts';
import { hides } from './theatre.ts';
import { createTroupeView, type TroupeView } from './troupe-view.ts';

export function createActsView({ textures }: Atlas, { company, setAside }: Parade) {
  const { stage } = company;
  const entering = new Container();
  const bunch = entering.addChild(new Container());
  for (const [i, rotation] of [-0.42, 0.4, -0.02].entries())
    bunch.addChild(new Sprite({ texture: textures.toy, rotation, tint: BRIGHTS[i] }));
  const views = new Map<Act, TroupeView & { readonly plain: boolean }>();
  const seen = new Set<Act>();
  let mayChange = false;

  function viewOf(act: Act, plain: boolean): TroupeView {
    const old = views.get(act);
    if (old && (old.plain === plain || !mayChange)) return old;
    mayChange = false;
    const puppets = act.members.map(({ entity }) => entity);
    const view = { ...(plain ? createPlainView : createTroupeView)(stage.world, puppets), plain };
    old?.dispose();
    views.set(act, view);
    return view;
  }

  function draw(act: Act, layer: Container | undefined, plain: boolean, hidden = false): void {
    try {
      const view = viewOf(act, plain);
      if (view.container.parent !== layer) layer?.addChild(view.container);
      view.container.visible = !hidden;
      if (!hidden) view.draw();
      seen.add(act);
    } catch (cause) {
      setAside(act, cause);
    }
  }

  function dropUnseen(): void {
    for (const [act, view] of views) {
      if (seen.has(act)) continue;
      view.dispose();
      views.delete(act);
    }
    seen.clear();
  }

  return {
    entering,
    /** Takes them out of lanes that are about to be destroyed. */
    leaveLanes() {
      for (const { container } of views.values()) container.removeFromParent();
    },
    /** Acts turn `plain`, and back, one in each frame. */
    update(lanes: Lanes, plain: boolean): void {
      mayChange = true;
      for (const place of company.places) {
        const { act, x, lane, size } = place;
        if (!act) continue;
        const top = act.stance.y - heightOf(act);
        const hidden = company.aside === 1 && !act.gag && hides(company.layout, x, (size * lane.width) / 2, top);
        draw(act, lanes.layerOf(place), plain, hidden);
      }
      bunch.visible = false;
      for (const { act, place, since } of company.entrances) {
        draw(act, entering, false);
        if (place) continue;
        bunch.visible = true;
        bunch.position.set(act.stance.x, act.stance.y - 0.68 * heightOf(act));
        bunch.scale.set(2.3 * act.stance.scale * spring(Math.max(0, stage.time - since - BOW.off + 0.4)));
      }
      dropUnseen();
    },
    dispose: dropUnseen,
  };
}
