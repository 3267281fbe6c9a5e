import type { PoseSolver } from '../../components/values/packed.ts';

/** Real seconds. Whoever steps in wants an answer at once, and a limb that is let go of should sink back. */
const FADE_SECONDS = { in: 0.25, out: 0.4 };

/** Moves each bone's presence toward `wanted`, or else toward 0. It follows an S, so a fade starts and ends gently. */
export function fade({ bones, pose: { presence }, seconds }: PoseSolver, wanted: Float32Array | undefined): void {
  for (let index = 0; index < bones.length; index++) {
    const { joint } = bones[index];
    const goal = wanted ? wanted[index] : 0;
    if (presence[joint] === goal) continue;
    // How far along the S each of them is: the inverse of `smoothstep`.
    const from = 0.5 - Math.sin(Math.asin(1 - 2 * presence[joint]) / 3);
    const to = 0.5 - Math.sin(Math.asin(1 - 2 * goal) / 3);
    const next = Math.max(from - seconds / FADE_SECONDS.out, Math.min(from + seconds / FADE_SECONDS.in, to));
    presence[joint] = next === to ? goal : next * next * (3 - 2 * next);
  }
}
