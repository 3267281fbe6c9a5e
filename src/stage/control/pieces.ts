// A controller's clips on one body. Each is bound when it is first played, and then serves every puppet of that shape.
import type { Binding } from '../../../components/values/binding.ts';
import type { Clip } from '../../../components/values/clip.ts';
import type { ClipTree } from '../../../components/values/controller.ts';
import type { LayerLayout, Piece } from '../../../components/values/machine.ts';
import { type RetargetedClip, TURN_STRIDE } from '../../../components/values/packed.ts';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { restRotations } from '../../../systems/kinematics/rest-pose.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { createRetargetedClip, sampleClip } from '../../../systems/retarget/retargeted-clip.ts';
import type { Shape } from '../../modeling/shape.ts';
import { clipOfRoutine } from '../../motion/starters/kit/clip-of-routine.ts';
import { isReactionName, REACTIONS } from '../../motion/starters/reactions.ts';
import { isStarterName, starterFor } from '../../motion/starters/starter-for.ts';
import { bindClip } from '../new-track.ts';
import { heightOf } from './height.ts';
import { keepLevel, takeOutTravel } from './steady-travel.ts';

export interface Repertoire {
  readonly shape: Shape;
  readonly height: number;
  readonly starters: Map<string, Clip>;
  readonly layouts: Map<string, LayerLayout>;
  readonly bound: WeakMap<Clip, { readonly whole: RetargetedClip; readonly pieces: Map<string, Piece> }>;
}

/**
 * Every player has a world of its own, so a crowd can only share through its model. This remembers a pure function,
 * and only while a puppet uses the result: the history keeps old models, but not their clips.
 */
const repertoires = new WeakMap<Shape['model'], WeakRef<Repertoire>>();

export function repertoireOf({ model, offsets }: Shape): Repertoire {
  const known = repertoires.get(model)?.deref();
  if (known && (known.shape.offsets === offsets || known.shape.offsets.size + offsets.size === 0)) return known;
  const shape = { model, offsets };
  const repertoire = { shape, height: heightOf(shape), starters: new Map(), layouts: new Map(), bound: new WeakMap() };
  repertoires.set(model, new WeakRef(repertoire));
  return repertoire;
}

export function madeToMeasure({ shape, starters }: Repertoire, name: string): Clip {
  const make = () =>
    isReactionName(name)
      ? clipOfRoutine(name, REACTIONS[name], shape)
      : starterFor(isStarterName(name) ? name : 'idle', shape, true);
  const clip = starters.get(name) ?? make();
  starters.set(name, clip);
  return clip;
}

/** Whether bones of the same names point left in one where they point right in the other. */
function isMirrorImage(source: Skeleton, target: Skeleton): boolean {
  const [ours, theirs] = [source, target].map(
    (skeleton) =>
      new Map(
        bonesOf(skeleton).map(({ name, position, parent }, _, all) => [
          name,
          position[0] - all[Math.max(0, parent)].position[0],
        ]),
      ),
  );
  return sum([...ours].map(([name, across]) => across * (theirs.get(name) ?? 0))) < 0;
}

/** As `puppet.play` binds it. A clip of the body's own skeleton is mirrored with the body, as a track is. */
export function retargetedFor({ shape: { model } }: Repertoire, clip: Clip): RetargetedClip {
  const found = bindClip(clip, model.skeleton, {});
  const binding: Binding =
    found.twins.length > 0 && isMirrorImage(clip.skeleton, model.skeleton)
      ? { ...found, neutral: restRotations(clip.skeleton), twinFrame: [1, 0, 0, 0], twinScale: -found.twinScale }
      : found;
  return createRetargetedClip(clip, binding, model.skeleton);
}

/** The frames from `first` to `last`, as a clip of their own. */
export function cutPiece(whole: RetargetedClip, first: number, last: number, height: number, wanders = false): Piece {
  const { clip, transfer } = whole;
  const { size, turned } = transfer.layout;
  const sample = new Float32Array(size);
  sampleClip(whole, transfer.spans[0], last, sample);
  const frames = whole.frames.slice(first * size, (last + 1) * size);
  const frameCount = last - first + 1;
  for (let frame = 0; transfer.binding.twinScale < 0 && frame < frameCount; frame++)
    for (let slot = 0, at = frame * size; slot < turned.length; slot++, at += TURN_STRIDE)
      frames.set([-frames[at + 1], -frames[at + 2]], at + 1);
  const retargeted = { ...whole, clip: { ...clip, frameCount }, frames, ready: frameCount };
  // A single pose has a round of one second, as a state with no motion has.
  const seconds = (last - first) / clip.fps || 1;
  return { retargeted, seconds, sample, trail: takeOutTravel(retargeted, height, wanders), laidOut: new WeakMap() };
}

export function pieceOf(repertoire: Repertoire, clip: Clip, { from = 0, to = 1, rises = true }: ClipTree): Piece {
  const bound = repertoire.bound.get(clip) ?? { whole: retargetedFor(repertoire, clip), pieces: new Map() };
  repertoire.bound.set(clip, bound);
  const { firstFrame } = bound.whole.transfer.binding;
  const [first, last] = [from, to].map((share) => Math.max(firstFrame, Math.round(share * (clip.frameCount - 1))));
  const key = `${first} ${last} ${rises}`;
  const known: Piece | undefined = bound.pieces.get(key);
  if (known) return known;
  const piece = cutPiece(bound.whole, first, last, repertoire.height);
  if (!rises) keepLevel(piece.retargeted);
  bound.pieces.set(key, piece);
  return piece;
}
