// Edits of a state's motion, and of the clips and graphs that motions name.
import type { Clip } from '../../../components/values/clip.ts';
import type {
  BlendTree,
  Controller,
  ControllerState,
  LineTree,
  PlaneTree,
} from '../../../components/values/controller.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { REACTIONS } from '../../motion/starters/reactions.ts';
import { STARTER_NAMES } from '../../motion/starters/starter-motion.ts';
import { freshName } from '../../wording.ts';
import { allStates } from './states.ts';
import { patched } from './values.ts';

/** The clips that every controller can name. */
export const READY_MADE = [...STARTER_NAMES, ...Object.keys(REACTIONS)];

export const clipTree = (clip: string): BlendTree => ({ kind: 'clip', clip });

function childrenOf(tree: BlendTree): BlendTree[] {
  if (tree.kind === 'clip') return [];
  return tree.kind === 'additive' ? [tree.base, tree.added] : tree.children.map((child) => child.tree);
}

/** Each comes before its children. */
export const treesIn = (motion: ControllerState['motion']): BlendTree[] =>
  !motion || motion.kind === 'graph' ? [] : [motion, ...childrenOf(motion).flatMap(treesIn)];

/** From the leaves up. */
export function mapTree(tree: BlendTree, change: (tree: BlendTree) => BlendTree): BlendTree {
  if (tree.kind === 'clip') return change(tree);
  if (tree.kind === 'additive')
    return change({ ...tree, base: mapTree(tree.base, change), added: mapTree(tree.added, change) });
  const children = tree.children.map((child) => ({ ...child, tree: mapTree(child.tree, change) }));
  return change({ ...tree, children } as BlendTree);
}

/** A blend that starts from what was there. `numbers` are the parameters that it can be steered by: one or two. */
export function blendFrom(
  kind: Exclude<BlendTree['kind'], 'clip'>,
  old: ControllerState['motion'],
  numbers: readonly string[],
): BlendTree {
  const had = !old || old.kind === 'graph' ? [] : old.kind === 'clip' ? [old] : childrenOf(old);
  const spare = ['idle', 'walk', 'dance', 'wave'].filter(
    (name) => !had.some((tree) => tree.kind === 'clip' && tree.clip === name),
  );
  const [first, second, third] = [...had, ...spare.map(clipTree)];
  if (kind === 'additive') return { kind, base: first, added: had[1] ?? clipTree('wave'), weight: 1 };
  if (kind === 'blend1d')
    return { kind, parameter: numbers[0], children: [first, second].map((tree, at) => ({ at, tree })) };
  const corners: Vec2[] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  const children = [first, second, third].map((tree, i) => ({ at: corners[i], tree }));
  return { kind, parameters: [numbers[0], numbers[1]], children };
}

/** One step past all the others. */
export function withChildAdded(blend: LineTree | PlaneTree): BlendTree {
  const tree = clipTree('run');
  if (blend.kind === 'blend1d')
    return {
      ...blend,
      children: [...blend.children, { at: Math.max(...blend.children.map(({ at }) => at)) + 1, tree }],
    };
  const at: Vec2 = [Math.max(...blend.children.map((child) => child.at[0])) + 1, 0];
  return { ...blend, children: [...blend.children, { at, tree }] };
}

/** Also gives the name that it has there, which hides no starter and no other clip. */
export function withClip(controller: Controller, wanted: string, clip: Clip): [Controller, string] {
  const clips = controller.clips ?? {};
  const name =
    Object.keys(clips).find((each) => clips[each] === clip) ??
    freshName(wanted, [...READY_MADE, ...Object.keys(clips)]);
  return [{ ...controller, clips: { ...clips, [name]: clip } }, name];
}

function namedBy({ layers }: Controller) {
  const motions = layers.flatMap(({ states }) => allStates(states)).map(({ motion }) => motion);
  return {
    clips: motions.flatMap(treesIn).flatMap((tree) => (tree.kind === 'clip' ? [tree.clip] : [])),
    graphs: motions.flatMap((motion) => (motion?.kind === 'graph' ? [motion.graph] : [])),
  };
}

/** Drops the clips and graphs that an edit has put out of use. Spare ones, which a file may bring, stay. */
export function withoutLeftovers(before: Controller, after: Controller): Controller {
  const [was, is] = [namedBy(before), namedBy(after)];
  function kept<Value>(kind: 'clips' | 'graphs', all: Readonly<Record<string, Value>> = {}) {
    const entries = Object.entries(all).filter(([name]) => is[kind].includes(name) || !was[kind].includes(name));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  return patched(after, { clips: kept('clips', after.clips), graphs: kept('graphs', after.graphs) });
}
