import { Container, type DestroyOptions, type Renderer as Host, RendererType, type WebGLRenderer } from 'pixi.js';
import type { Box } from '../../components/values/space.ts';
import type { World } from '../../components/world.ts';
import { createRenderer, type Renderer, type StageExtras } from '../../systems/render/render.ts';
import { AniMeshError } from '../errors.ts';

/** A world's puppets and their shadows. It is all that a player shows, so a game loads no backdrop and no trails. */
export class PuppetsView extends Container {
  /** Turns each puppet about the vertical through its root, in radians, to show that it is round. */
  tilt = 0;
  /**
   * Set it to look through the scene's camera, whose frame is then fitted into this box of the view's own space. The
   * tilt then adds to the camera's. It changes nothing in a scene that has no camera.
   */
  screen: Box | undefined = undefined;
  /** The scene's backdrop and ground, which fill the canvas. Hide it to leave them out. */
  readonly backdrop: Container;
  /** The puppets' shadows on the ground. Hide it to leave them out. */
  readonly shadows: Container;
  /** @internal */
  protected readonly world: World;
  /** @internal */
  protected readonly trails: Container;
  readonly #renderer: Renderer;
  #host: Host | undefined;

  /** @internal */
  constructor(world: World, extras?: StageExtras) {
    super();
    this.world = world;
    this.#renderer = createRenderer(this, this, extras);
    this.backdrop = this.#renderer.backdrop;
    this.shadows = this.#renderer.shadows;
    this.trails = this.#renderer.trails;
    // The view's own `onRender` is the host's to set.
    this.trails.onRender = (host) => this.#meet(host);
    world.renderers.push(this.#renderer.draw);
    this.#renderer.draw(world);
  }

  #meet(host: Host): void {
    if (host === this.#host) return;
    const webGL = host.type === RendererType.WEBGL ? (host as WebGLRenderer) : undefined;
    if (webGL?.context.webGLVersion !== 2) {
      const found = webGL ? 'WebGL 1' : host.name;
      throw new AniMeshError(
        'unsupported',
        `AniMesh draws with WebGL 2, but this renderer uses ${found}. Start PixiJS with preference: 'webgl'.`,
      );
    }
    this.#renderer.suit(webGL);
    this.#host = host;
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    const { renderers } = this.world;
    renderers.splice(renderers.indexOf(this.#renderer.draw), 1);
    this.#renderer.destroy();
    super.destroy(options);
  }
}
