// Which bones of a noisy frame to believe. The others keep their last good offset, so that a limb fades out still.
import type { PoseSolver } from '../../components/values/packed.ts';
import type { SourceFrame } from '../../components/values/source.ts';
import type { Steadying } from '../../components/values/steadying.ts';
import { acceptBone, placeBone } from './filter.ts';

/** The presence, of its less present end, at which a bone is lost and found again. */
const IN_VIEW = { lost: 0.4, found: 0.5 };
/** The share of a bone's length that shows in the picture: within 14° of the line of sight, and out again at 24°. */
const END_ON = { lost: 0.25, found: 0.4 };
/**
 * In bone lengths. A faster change than 1,000° a second is more likely a glitch than a move, and waits for the next
 * frame to bear it out. The bounds, 44° and 97°, keep noise from counting at high rates and catch a swap at low ones.
 */
const LEAP = { perSecond: 18, least: 0.75, most: 1.5 };
/** A bone that was gone for longer, and is back more bone lengths away, fades right out before it shows there. */
const RETURN = { seconds: 0.15, lengths: 0.25 };

/** Decides for each bone whether to follow this frame, and what presence to fade toward. */
export function weighFrame(state: Steadying, frame: SourceFrame, { bones, pose }: PoseSolver): void {
  const { parents, seen, good, lengths, inView, endOn, fadesEndOn, doubted, followed, away, wanted } = state;
  readOffsets(state, frame);
  measureSize(state);
  const leap = Math.max(LEAP.least, Math.min(LEAP.perSecond * state.interval, LEAP.most));
  for (let bone = 0; bone < parents.length; bone++) {
    const x = 3 * bone;
    const length = state.size * lengths[bone];
    const shows = Math.sqrt(seen[x] ** 2 + seen[x + 1] ** 2) / length;
    if (inView[bone] && fadesEndOn[bone]) endOn[bone] = shows < (endOn[bone] ? END_ON.found : END_ON.lost) ? 1 : 0;
    // Depth counts half, since cameras only guess it.
    const squares = (seen[x] - good[x]) ** 2 + (seen[x + 1] - good[x + 1]) ** 2 + (seen[x + 2] - good[x + 2]) ** 2 / 4;
    const moved = Math.sqrt(squares) / length;
    const wasDoubted = doubted[bone];
    doubted[bone] = 0;

    if (!inView[bone] || endOn[bone]) followed[bone] = 0;
    else if (pose.presence[bones[bone].joint] === 0) {
      placeBone(state, bone);
      followed[bone] = 1;
    } else if (away[bone] > RETURN.seconds && moved > RETURN.lengths) followed[bone] = 0;
    else if (!wasDoubted && (moved > leap || (bone > 0 && doubted[parents[bone]]))) doubted[bone] = 1;
    else if (bone === 0 && moved > leap) {
      // Nobody crosses the room in one frame. It is someone else, or the same one found anew.
      followed[bone] = 0;
      away[bone] = Infinity;
    } else {
      acceptBone(state, bone);
      followed[bone] = 1;
    }
    if (!followed[bone]) wanted[bone] = 0;
  }
}

/** Lets go of every bone. */
export function loseSight({ followed, doubted, wanted }: Steadying): void {
  followed.fill(0);
  doubted.fill(0);
  wanted.fill(0);
}

function readOffsets({ parents, seen, inView, wanted }: Steadying, frame: SourceFrame): void {
  const { positions, presence } = frame;
  for (let bone = 0; bone < parents.length; bone++) {
    const parent = parents[bone];
    for (let axis = 0; axis < 3; axis++)
      seen[3 * bone + axis] = positions[bone][axis] - (bone ? positions[parent][axis] : 0);
    wanted[bone] = 1;
    if (presence && bone < presence.length) wanted[bone] = Math.min(1, presence[bone]);
    if (presence && bone > 0 && parent < presence.length) wanted[bone] = Math.min(wanted[bone], presence[parent]);
    inView[bone] = wanted[bone] >= (inView[bone] ? IN_VIEW.lost : IN_VIEW.found) ? 1 : 0;
  }
}

/** The median over the bones in view, so that neither a stray joint nor a foreshortened one changes it. */
function measureSize(state: Steadying): void {
  const { seen, lengths, inView, sizes } = state;
  let count = 0;
  sizes.fill(Infinity);
  for (let bone = 1; bone < sizes.length; bone++)
    if (inView[bone])
      sizes[count++] =
        Math.sqrt(seen[3 * bone] ** 2 + seen[3 * bone + 1] ** 2 + seen[3 * bone + 2] ** 2) / lengths[bone];
  const median = sizes.sort()[count >> 1];
  if (median > 0 && median < Infinity) state.size = median;
}
