// Snipping and sticking are one tool: a drag that starts on a loose piece carries it, and any other cuts.
import { signal } from '@preact/signals';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { pickBone } from '../../editor/picking.ts';
import { attachmentOf } from '../../editor/tools/attachment.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Show } from '../show/show-api.ts';
import { inBox, within } from './layout.ts';
import { boxOfPuppets, playOnly } from './placing.ts';
import type { Troupe } from './troupe.ts';
import type { Props } from './visit-api.ts';

/** A cut that would leave more on the stage is not made. Sticking makes room for more puppets, but not for more joints. */
export const MOST = { puppets: 8, joints: 260, parts: 48, undos: 20 };
/** A shorter drag is a tap. A swipe cuts on beyond its ends, since a child's starts and stops short. */
const SWIPE = { least: 40, beyond: 45 };
/** A piece hops this far from its body, so that the cut is seen. */
const HOP = 95;
/** The dance slows to this pace while a finger is down, or what it aims at would be gone when it gets there. */
const WORKING_PACE = 0.04;

interface Carried {
  readonly piece: Puppet;
  readonly gesture: Gesture;
  readonly from: Vec2;
  /** Where the finger was at the last edit, and where it is. Edits wait for the frame. */
  last: Vec2;
  at: Vec2;
}

export function createScissors(troupe: Troupe, show: Show, room: () => Box) {
  const { stage, context } = troupe;
  const marks = signal<Pick<Props, 'cut' | 'glue'>>({});
  let carried: Carried | undefined;
  const middleOf = (puppet: Puppet) => inBox(boxOfPuppets([puppet]), 0.5, 0.5);
  const isTooMuch = () =>
    stage.puppets.length > MOST.puppets ||
    sum(stage.puppets.map(({ model }) => model.skeleton.length)) > MOST.joints ||
    sum(stage.puppets.map(({ model }) => model.parts.length)) > MOST.parts;

  /** An edit that the library refuses, or that makes too much, changes nothing. */
  function finish(gesture: Gesture, edit: () => boolean): boolean {
    let done = false;
    try {
      done = edit() && !isTooMuch();
    } catch (error) {
      context.report(error);
    } finally {
      if (done) gesture.commit();
      else gesture.cancel();
      troupe.keepHistory(MOST.undos);
      troupe.follow();
    }
    return done;
  }

  function cutApart(puppet: Puppet, from: Vec2, to: Vec2): boolean {
    const pieces = puppet.cut(from, to).slice(1);
    troupe.adopt(pieces, puppet);
    for (const piece of pieces) {
      const [body, own] = [middleOf(puppet), middleOf(piece)];
      const [x, y] = within(room(), between(body, own, 1 + HOP / (gap(body, own) || 1)));
      piece.move([x - own[0], y - own[1]]);
      if (piece.tracks.length === 0) playOnly(piece, 'dance');
    }
    return pieces.length > 0;
  }

  function cut([start, end]: readonly [Vec2, Vec2]): void {
    if (gap(start, end) < SWIPE.least || stage.puppets.length >= MOST.puppets) return;
    const more = SWIPE.beyond / gap(start, end);
    const [from, to] = [between(start, end, -more), between(start, end, 1 + more)];
    if (!finish(stage.beginGesture(), () => stage.puppets.filter((puppet) => cutApart(puppet, from, to)).length > 0))
      return;
    show.chime('snip');
    show.sparkle(between(start, end, 0.5));
  }

  const placeFor = ({ piece, from, at }: Carried) =>
    gap(from, at) < SWIPE.least ? undefined : attachmentOf(context, piece);

  function carry(held: Carried): void {
    const { piece, at, last } = held;
    if (at !== last) piece.move([at[0] - last[0], at[1] - last[1]]);
    held.last = at;
  }

  function drop(held: Carried): void {
    carry(held);
    const found = placeFor(held);
    const done = finish(held.gesture, () => {
      if (!found) return true;
      // A cut gives each side the tracks, and a merge adds them up, so they would double with each round.
      for (const track of held.piece.tracks) track.remove();
      found.host.merge(held.piece, found.place);
      playOnly(found.host, 'dance');
      return true;
    });
    if (!found || !done) return;
    show.chime('stick');
    show.sparkle(flat(found.from));
  }

  return {
    marks,
    carries: () => carried !== undefined,
    down(at: Vec2) {
      const piece = pickBone(context, at, troupe.pieces())?.puppet;
      if (piece) carried = { piece, gesture: stage.beginGesture(), from: at, last: at, at };
      else marks.value = { cut: [at, at] };
      stage.pace = WORKING_PACE;
    },
    move(at: Vec2) {
      const { cut } = marks.value;
      if (carried) carried.at = within(room(), at);
      else if (cut) marks.value = { cut: [cut[0], at] };
    },
    up() {
      const [held, line] = [carried, marks.value.cut];
      carried = undefined;
      marks.value = {};
      stage.pace = 1;
      if (held) drop(held);
      else if (line) cut(line);
    },
    cancel() {
      carried?.gesture.cancel();
      carried = undefined;
      marks.value = {};
      stage.pace = 1;
    },
    step() {
      if (!carried) return;
      carry(carried);
      const found = placeFor(carried);
      marks.value = found ? { glue: flat(found.from) } : {};
    },
  };
}
