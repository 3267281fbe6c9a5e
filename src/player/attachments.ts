// The host's own sprites, carried by joints. Each sits in a holder, so its own position and rotation stay the host's.
import { checkFlag, checkOptions } from '../check-values.ts';
import { badArgument } from '../errors.ts';
import { findBone, knowsJoint } from './anatomy.ts';
import type { Display, HostNode } from './display.ts';
import { drawnHeading, drawnPlace, restHeading, type Seen } from './drawn-pose.ts';
import type { AttachOptions } from './player-api.ts';

const TURNS = ['with', 'along', 'never'];

interface Carried<Node> {
  readonly node: Node;
  readonly holder: Node;
  readonly joint: string;
  readonly turns: AttachOptions['turns'];
}

/** `seen` is in the view's own space. */
export function createAttachments<Node extends HostNode>(display: Display<Node>, view: Node, seen: () => Seen) {
  const carried = new Set<Carried<Node>>();

  function takeOff(item: Carried<Node>): void {
    if (!carried.delete(item) || item.holder.destroyed) return;
    if (item.node.parent === item.holder) item.holder.removeChild(item.node as never);
    item.holder.destroy();
  }

  function place(item: Carried<Node>): void {
    const { node, holder, joint, turns } = item;
    if (node.destroyed || node.parent !== holder) {
      takeOff(item);
      return;
    }
    const now = seen();
    // A joint that was named by its own name may be gone from a new body, and come back with the next.
    holder.visible = knowsJoint(now.anatomy, joint);
    if (!holder.visible) return;
    const bone = findBone(now.anatomy, joint);
    const { x, y } = drawnPlace(now, joint);
    const facing = Math.sign(now.matrix[0]) * now.anatomy.facing;
    holder.position.set(x, y);
    if (turns === 'along') holder.scale.set(1, facing);
    else holder.scale.set(facing, 1);
    if (turns !== 'never') holder.rotation = drawnHeading(now, bone) - (turns === 'with' ? restHeading(now, bone) : 0);
  }

  return {
    add(node: Node, joint: string, options: AttachOptions): () => void {
      if (!node?.position || node.destroyed) throw badArgument('node', 'must be a PixiJS container or sprite');
      findBone(seen().anatomy, joint);
      checkOptions(options);
      const { behind = false, turns = 'with' } = options;
      checkFlag('behind', behind);
      if (!TURNS.includes(turns)) throw badArgument('turns', `must be one of ${TURNS.join(', ')}`);
      const item = { node, holder: display.container(), joint, turns };
      item.holder.addChild(node as never);
      if (behind) view.addChildAt(item.holder as never, 0);
      else view.addChild(item.holder as never);
      carried.add(item);
      place(item);
      return () => takeOff(item);
    },
    draw: () => carried.forEach(place),
    destroy: () => carried.forEach(takeOff),
  };
}
