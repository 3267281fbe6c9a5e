// The little that a player needs of PixiJS, so that versions 7 and 8 share all the rest.
import type { World } from '../../components/world.ts';

export interface Pair {
  x: number;
  y: number;
  set(x: number, y: number): unknown;
}

export interface HostNode {
  readonly position: Pair;
  readonly scale: Pair;
  readonly pivot: Pair;
  readonly skew: Pair;
  rotation: number;
  visible: boolean;
  readonly destroyed: boolean;
  readonly parent: HostNode | null;
  addChild(child: never): unknown;
  addChildAt(child: never, index: number): unknown;
  removeChild(child: never): unknown;
  destroy(): void;
}

export interface Display<Node extends HostNode> {
  container(): Node;
  /** Shows the world's puppets in stage space, with no backdrop, and follows its render slot. */
  puppets(world: World, options: { shadow: boolean }): Node;
  /** Calls the listener whenever the host is about to draw this node, which is the one that `container` made. */
  onDraw(node: Node, listener: () => void): void;
}
