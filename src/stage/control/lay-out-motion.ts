// From a state's motion to the tree that the tick weighs. Nothing is bound until it is played.
import type { BlendTree, Controller, ControllerAmount, GraphMotion } from '../../../components/values/controller.ts';
import type { Blend, Branch, Dial, InnerState, Leaf, Piece, Stride, Walk } from '../../../components/values/machine.ts';
import type { RetargetedClip } from '../../../components/values/packed.ts';
import { createDial, settleDial } from '../../../systems/control/dials.ts';
import { shareBlends } from '../../../systems/control/weigh-tree.ts';
import { endlessWalk } from '../../motion/graph/random-walk.ts';
import { cutPiece, madeToMeasure, pieceOf, type Repertoire, retargetedFor } from './pieces.ts';
import { strideOf, travels } from './strides.ts';

export interface Setting {
  readonly controller: Controller;
  readonly repertoire: Repertoire;
  dialOf(amount: ControllerAmount): Dial;
}

type Motion = Pick<InnerState, 'tree' | 'leaves' | 'blends' | 'walk'>;

/** A round of a graph: long enough to find a mapping by, and short enough to make within a frame. */
const PIECE_SECONDS = 4;

export const ownClip = ({ clips }: Controller, name: string) =>
  clips && Object.hasOwn(clips, name) ? clips[name] : undefined;

const createLeaf = (loops: boolean, added: boolean, bind: Leaf['bind'], next?: Leaf['next']): Leaf => ({
  kind: 'leaf',
  loops,
  added,
  bind,
  next,
  stride: undefined,
  weight: 0,
  times: 0,
  frames: undefined,
  frame: 0,
});

/** `before` are the blends of the state of this name before a respawn, which may have been on their way somewhere. */
export function layOutTree(tree: BlendTree, setting: Setting, before: readonly Blend[] = []): Motion {
  const { controller, repertoire, dialOf } = setting;
  const blends: Blend[] = [];
  const leaves: Leaf[] = [];
  const gaits: { readonly leaf: Leaf; piece(): Piece }[] = [];

  function branchOf(node: BlendTree, added: boolean): Branch {
    if (node.kind === 'additive') {
      const [base, other] = [branchOf(node.base, added), branchOf(node.added, true)];
      return { kind: 'sum', base, added: other, amount: dialOf(node.weight), weight: 0 };
    }
    if (node.kind === 'clip') {
      const own = ownClip(controller, node.clip);
      const piece = () => pieceOf(repertoire, own ?? madeToMeasure(repertoire, node.clip), node);
      const bind = (): Stride => {
        if (gaits.length < 2 || added || !leaf.loops || !travels(piece())) return { piece: piece(), count: 1, lead: 0 };
        const first = gaits.find((gait) => travels(gait.piece()))?.leaf ?? leaf;
        if (first !== leaf) first.stride ??= first.bind();
        return strideOf(piece(), repertoire.shape.model.skeleton, !own, first === leaf ? undefined : first.stride);
      };
      const leaf = createLeaf(node.loop ?? true, added, bind);
      leaves.push(leaf);
      if (leaf.loops && !added) gaits.push({ leaf, piece });
      return leaf;
    }
    const children =
      node.kind === 'blend2d'
        ? node.children
        : node.children.toSorted((a, b) => a.at - b.at).map(({ at, tree: child }) => ({ at: [at, 0], tree: child }));
    const spans = [0, 1].map((axis) => {
      const along = children.map(({ at }) => at[axis]);
      return Math.max(...along) - Math.min(...along) || 1;
    });
    const blend: Blend = {
      kind: 'blend',
      dials: (node.kind === 'blend2d' ? node.parameters : [node.parameter]).map(dialOf),
      places: Float64Array.from(children.flatMap(({ at }) => [at[0] / spans[0], at[1] / spans[1]])),
      spans,
      children: children.map((child) => branchOf(child.tree, added)),
      shares: children.map(() => createDial(0)),
      weight: 0,
    };
    blends.push(blend);
    return blend;
  }
  const motion = { tree: branchOf(tree, false), leaves, blends, walk: undefined };
  shareBlends(motion, settleDial);
  for (const [i, { shares }] of blends.entries())
    if (before[i]?.shares.length === shares.length)
      for (const [child, share] of shares.entries()) Object.assign(share, before[i].shares[child]);
  return motion;
}

/** `before` is the walk of the state of this name before a respawn. */
export function layOutGraph({ graph: name, seed }: GraphMotion, setting: Setting, before: Walk | undefined): Motion {
  const { controller, repertoire } = setting;
  const graph = controller.graphs?.[name];
  if (!graph) return { tree: undefined, leaves: [], blends: [], walk: undefined };
  const walk: Walk = before?.graph === graph && before.seed === seed ? before : { graph, seed };
  let whole: RetargetedClip | undefined;

  function play(onward: boolean): Stride {
    walk.pieces ??= endlessWalk(walk.graph, { seed, seconds: PIECE_SECONDS });
    const clip = (onward ? undefined : walk.clip) ?? walk.pieces.next().value;
    walk.clip = clip;
    // One transfer runs on through all pieces, so the mapping stays, and each starts where the last one ended.
    whole = whole ? { ...whole, clip, ready: 0 } : retargetedFor(repertoire, clip);
    whole = { ...whole, transfer: { ...whole.transfer, binding: { ...whole.transfer.binding, firstFrame: 0 } } };
    return { piece: cutPiece(whole, 0, clip.frameCount - 1, repertoire.height, true), count: 1, lead: 0 };
  }
  const [bind, next] = [() => play(false), () => play(true)];
  const leaf = createLeaf(true, false, bind, next);
  return { tree: leaf, leaves: [leaf], blends: [], walk };
}
