import type { Piece } from '../../components/values/machine.ts';
import { smoothstep } from '../kinematics/scalar.ts';
import { closeSeam, sampleClip } from '../retarget/retargeted-clip.ts';

/** As for a track: a loop's end eases into its start over this long. */
const SEAM_SECONDS = 0.3;

/** Fills the piece's `sample` with its pose after it has played this many times. */
export function samplePiece({ retargeted, sample }: Piece, times: number, loops: boolean): void {
  const { spans } = retargeted.transfer;
  const last = retargeted.clip.frameCount - 1;
  const seam = Math.min(SEAM_SECONDS * retargeted.clip.fps, last / 4);
  for (let i = 0; i < spans.length; i++) {
    const lagged = times - spans[i].phase;
    const frame = last * (loops ? lagged - Math.floor(lagged) : Math.max(0, Math.min(1, lagged)));
    sampleClip(retargeted, spans[i], frame, sample);
    if (loops && frame > last - seam)
      closeSeam(retargeted, spans[i], Float32Array.of(smoothstep(last - seam, last, frame)), sample);
  }
}
