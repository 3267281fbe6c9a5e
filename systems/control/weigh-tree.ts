// Parameters → a weight for each leaf of a state's blend tree.
import type { Blend, Branch, Dial, InnerState } from '../../components/values/machine.ts';
import { clamp } from '../kinematics/scalar.ts';

/** How many times over a motion can be added. */
export const MOST_ADDED = 4;

/**
 * Each child's share follows the parameters by itself. If the parameters were eased, a leap in one would rush through
 * every child on the way, and between two that lie close together it would still pop.
 */
export function shareBlends({ blends }: Pick<InnerState, 'blends'>, follow: (share: Dial) => void): void {
  for (let i = 0; i < blends.length; i++) {
    const { dials, shares } = blends[i];
    if (dials.length === 1) shareLine(blends[i]);
    else sharePlane(blends[i]);
    for (let child = 0; child < shares.length; child++) follow(shares[child]);
  }
}

export function weighState({ tree, leaves }: InnerState): void {
  for (let i = 0; i < leaves.length; i++) leaves[i].weight = 0;
  if (!tree) return;
  tree.weight = 1;
  weighChildren(tree);
  for (let i = 0; i < leaves.length; i++) if (leaves[i].weight !== 0) leaves[i].stride ??= leaves[i].bind();
}

function weighChildren(branch: Branch): void {
  if (branch.kind === 'leaf' || branch.weight === 0) return;
  if (branch.kind === 'sum') {
    branch.base.weight = branch.weight;
    branch.added.weight = branch.weight * clamp(branch.amount.eased, -MOST_ADDED, MOST_ADDED);
    weighChildren(branch.base);
    weighChildren(branch.added);
    return;
  }
  const { children, shares } = branch;
  let total = 0;
  for (let i = 0; i < shares.length; i++) total += Math.max(0, shares[i].eased);
  for (let i = 0; i < shares.length; i++) {
    if (shares[i].eased <= 0) continue;
    children[i].weight = (branch.weight * shares[i].eased) / total;
    weighChildren(children[i]);
  }
}

function shareLine({ dials, places, spans, shares }: Blend): void {
  const x = dials[0].value / spans[0];
  let before = 0;
  while (before + 1 < shares.length && places[2 * before + 2] <= x) before++;
  for (let i = 0; i < shares.length; i++) shares[i].value = Number(i === before);
  if (before + 1 === shares.length) return;
  shares[before + 1].value = Math.max(0, (x - places[2 * before]) / (places[2 * before + 2] - places[2 * before]));
  shares[before].value -= shares[before + 1].value;
}

/** Gradient bands (Johansen 2009): each child plays alone at its own place, and the places may lie anyhow. */
function sharePlane({ dials, places, spans, shares }: Blend): void {
  let total = 0;
  for (let i = 0; i < shares.length; i++) {
    const x = dials[0].value / spans[0] - places[2 * i];
    const y = dials[1].value / spans[1] - places[2 * i + 1];
    let share = 1;
    for (let other = 0; other < shares.length; other++) {
      if (other === i) continue;
      const across = places[2 * other] - places[2 * i];
      const down = places[2 * other + 1] - places[2 * i + 1];
      share = Math.min(share, 1 - (x * across + y * down) / (across * across + down * down));
    }
    shares[i].value = Math.max(0, share);
    total += shares[i].value;
  }
  for (let i = 0; i < shares.length; i++) shares[i].value /= total;
}
