// Players with no PixiJS, which can't be imported in Node. The browser tests use the real one.
import { playerOn } from '../../src/player/player.ts';
import { doodleModel } from './doodles.js';

const pair = (x, y) => ({
  x,
  y,
  set(x, y) {
    Object.assign(this, { x, y });
  },
});

export class BareNode {
  position = pair(0, 0);
  scale = pair(1, 1);
  pivot = pair(0, 0);
  skew = pair(0, 0);
  rotation = 0;
  visible = true;
  destroyed = false;
  parent = null;
  children = [];
  /** What a renderer would call. */
  draw = () => {};

  addChild(child) {
    this.addChildAt(child, this.children.length);
  }
  addChildAt(child, index) {
    child.parent?.removeChild(child);
    this.children.splice(index, 0, child);
    child.parent = this;
  }
  removeChild(child) {
    this.children = this.children.filter((other) => other !== child);
    child.parent = null;
  }
  destroy() {
    this.parent?.removeChild(this);
    this.destroyed = true;
  }
}

export const bareDisplay = {
  container: () => new BareNode(),
  puppets: () => new BareNode(),
  onDraw(node, listener) {
    node.draw = listener;
  },
};

/** `body` may be the name of a doodle. */
export const barePlayer = (body, options) =>
  playerOn(bareDisplay, typeof body === 'string' ? doodleModel(body) : body, options);

export function playFor(player, seconds, hertz = 60, eachFrame = () => {}) {
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
    player.advance(1 / hertz);
    eachFrame();
  }
}
