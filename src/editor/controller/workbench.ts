// What the parts of the panel share while it is open for one puppet.
import { batch, computed, signal } from '@preact/signals';
import type { Controller, ControllerLayer } from '../../../components/values/controller.ts';
import { AniMeshError } from '../../errors.ts';
import { pruneGraph } from '../../motion/graph/prune-graph.ts';
import { STARTER_NAMES } from '../../motion/starters/starter-motion.ts';
import { bakeTimeline } from '../../stage/bake.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import { freshName } from '../../wording.ts';
import type { Editor } from '../editor.ts';
import { clipsToMix, type Motion, motionsOnStage, startersFor } from '../mix/motions.ts';
import { createSearch } from '../mix/search.ts';
import { withLayer } from './layers.ts';
import { createLive } from './live.ts';
import { changeState, namesIn, removeState } from './states.ts';
import { removeTransition } from './transitions.ts';
import { withoutLeftovers } from './trees.ts';
import { patched } from './values.ts';

/** How alike two poses must be for a motion graph to link them: where Mix starts. */
const LINK_THRESHOLD = 0.08;

/** What the form beside the diagram shows. */
export type Choice =
  | { readonly kind: 'state'; readonly name: string }
  | { readonly kind: 'transition'; readonly index: number }
  | { readonly kind: 'layer' | 'parameters' };

export type Change = (controller: Controller) => Controller;

/** The puppet's takes, then its key tracks. */
function ownMotions(puppet: Puppet): Motion[] {
  const motions = motionsOnStage(puppet, [puppet]);
  const { model, tracks } = stateOf(puppet);
  for (const track of tracks.filter(({ clip }) => clip.keyed)) {
    const label = freshName(track.clip.name, [...STARTER_NAMES, ...motions.map((motion) => motion.label)]);
    const alone = { model, offsets: new Map(), tracks: [{ ...track, muted: false, solo: false }] };
    const clip = () => ({ ...bakeTimeline(alone, model.skeleton).clip, name: label });
    motions.push({ label, onStage: true, clip, played: clip });
  }
  return motions;
}

export function createWorkbench(editor: Editor, puppet: Puppet) {
  const present = () => editor.puppets.value.includes(puppet);
  const controller = computed(() => (present() ? puppet.controller : undefined));
  const wantedLayer = signal(0);
  const layerIndex = computed(() => Math.min(wantedLayer.value, (controller.value?.layers.length ?? 1) - 1));
  const choice = signal<Choice>({ kind: 'layer' });
  const trouble = signal<string | undefined>(undefined);
  const starters = startersFor(puppet);
  /** Any error but the library's is a bug, and is thrown on. */
  function fail(error: unknown): void {
    if (!(error instanceof AniMeshError)) throw error;
    trouble.value = error.message;
  }
  const search = createSearch(fail);

  /** For a slider, whose drag is the undo step. */
  function apply(change: Change): void {
    const before = puppet.controller;
    if (before) puppet.setController(withoutLeftovers(before, change(before)));
  }

  /** One undo step. If it is refused nothing changes, and `trouble` says why. */
  function attempt(work: () => void): boolean {
    editor.cancelGesture();
    trouble.value = undefined;
    try {
      batch(work);
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  }

  const onLayer =
    (change: (layer: ControllerLayer) => ControllerLayer): Change =>
    (whole) =>
      withLayer(whole, layerIndex.peek(), change);

  /** `then` is shown in the form if the edit is made. */
  const edit = (change: Change, then?: Choice): boolean =>
    attempt(() => {
      apply(change);
      if (then) choice.value = then;
    });

  const showLayer = (index: number) =>
    batch(() => {
      wantedLayer.value = index;
      choice.value = { kind: 'layer' };
    });

  return {
    puppet,
    timeline: editor.timeline,
    controller,
    layerIndex,
    choice,
    trouble,
    search,
    live: createLive(),
    own: computed(() => (present() ? ownMotions(puppet) : [])),
    starters,
    fail,
    attempt,
    apply,
    onLayer,
    edit,
    editLayer: (change: (layer: ControllerLayer) => ControllerLayer, then?: Choice) => edit(onLayer(change), then),
    showLayer,
    /** The state or the transition that is picked, if one is. */
    removeChosen(): void {
      const [chosen, layer] = [choice.peek(), controller.peek()?.layers[layerIndex.peek()]];
      if (chosen.kind === 'state' && namesIn(layer?.states).includes(chosen.name))
        edit(
          onLayer((now) => removeState(now, chosen.name)),
          { kind: 'layer' },
        );
      if (chosen.kind === 'transition' && layer?.transitions?.[chosen.index])
        edit(
          onLayer((now) => removeTransition(now, chosen.index)),
          { kind: 'layer' },
        );
    },
    /** Undefined removes the controller. */
    replace: (next: Controller | undefined) =>
      attempt(() => {
        search.cancel();
        puppet.setController(next);
        showLayer(0);
      }),
    /** Builds a motion graph beside the page's thread, and gives it to the state if that is still there. */
    wander(state: string, motions: readonly Motion[]): void {
      const layerName = controller.peek()?.layers[layerIndex.peek()].name;
      attempt(() =>
        search.start('graph', [clipsToMix(motions), LINK_THRESHOLD], (graph) =>
          edit((whole) => {
            const index = whole.layers.findIndex(({ name }) => name === layerName);
            if (!namesIn(whole.layers[index]?.states).includes(state))
              throw new AniMeshError('gone', `${state} was renamed or removed during the search. Try again.`);
            if (pruneGraph(graph).kept.length === 0)
              throw new AniMeshError('impossible', 'These motions never come back to a pose. Add one that loops.');
            const name = freshName('wander', Object.keys(whole.graphs ?? {}));
            return withLayer(patched(whole, { graphs: { ...whole.graphs, [name]: graph } }), index, (layer) =>
              changeState(layer, state, { motion: { kind: 'graph', graph: name } }),
            );
          }),
        ),
      );
    },
    /** Runs the controller, until what it returns is called. */
    drive(): () => void {
      const { driven } = editor.driving;
      driven.value = puppet;
      return () => {
        search.cancel();
        if (driven.peek() === puppet) driven.value = undefined;
      };
    },
  };
}

export type Workbench = ReturnType<typeof createWorkbench>;

/** What each part of the panel is given. */
export interface Parts {
  readonly bench: Workbench;
  readonly controller: Controller;
  readonly layer: ControllerLayer;
}
