import type { Travel } from '../../components/values/binding.ts';
import type { SourcePose, Transfer } from '../../components/values/packed.ts';
import { angleToTurn } from '../kinematics/in-place.ts';
import { copyFloats, rotateInto, subtractInto } from '../kinematics/packed.ts';

// Offsets into `transfer.travel`.
const [FRAME, LAST_POSITION, SHIFT] = [0, 4, 7];
/** A performer who is fading in may have been found anywhere, and that leap is no travel. */
const FIRMLY_PRESENT = 0.5;

export const createTravelMemory = (travel: Travel | undefined): Float32Array =>
  new Float32Array(travel ? [...travel.frame, 0, 0, 0, ...travel.start] : []);

/** Finds the turn about the vertical that makes the source face the viewer. */
export function readFacing({ binding: { across }, worldPositions, scratch, facing }: Transfer): void {
  if (!across) return;
  subtractInto(scratch, 0, worldPositions, 3 * across[1], worldPositions, 3 * across[0]);
  // Someone who lies on their side faces no way in particular, and keeps the last one.
  if (scratch[1] ** 2 >= 0.9 * (scratch[0] ** 2 + scratch[1] ** 2 + scratch[2] ** 2)) return;
  facing[3] = Math.atan2(scratch[2], scratch[0]);
  angleToTurn(facing, 0, 1);
}

/** Adds up the source's steps as the puppet takes them, so that a walk round a corner goes on along the page. */
export function writeTravel(
  transfer: Transfer,
  travel: Travel,
  pose: SourcePose,
  seconds: number,
  out: Float32Array,
  o: number,
): void {
  const { travel: memory, worldPositions, scratch } = transfer;
  copyFloats(scratch, 0, pose.translations, 3 * travel.ruler, 3);
  const ruler = Math.sqrt(scratch[0] ** 2 + scratch[1] ** 2 + scratch[2] ** 2);
  if (transfer.started && ruler > 0) {
    subtractInto(scratch, 0, worldPositions, 3 * travel.source, memory, LAST_POSITION);
    rotateInto(scratch, 0, transfer.facing, 0, scratch, 0);
    rotateInto(scratch, 0, memory, FRAME, scratch, 0);
    const reach = pose.presence[travel.source] >= FIRMLY_PRESENT ? travel.reach / ruler : 0;
    const kept = Math.exp(-seconds / travel.fadeSeconds);
    if (travel.sideways) memory[SHIFT] = kept * memory[SHIFT] + reach * scratch[0];
    memory[SHIFT + 1] = kept * memory[SHIFT + 1] + reach * scratch[1];
  }
  copyFloats(memory, LAST_POSITION, worldPositions, 3 * travel.source, 3);
  copyFloats(out, o, memory, SHIFT, 3);
  out[o + 3] = pose.presence[travel.source];
}
