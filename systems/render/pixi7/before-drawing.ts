import type { Container } from '@pixi/display';

/** PixiJS 7 has no `onRender`, but it places a node and its children just before it draws or measures them. */
export function beforeDrawing(node: Container, listener: () => void): void {
  const place = node.updateTransform;
  node.updateTransform = () => {
    listener();
    place.call(node);
  };
}
