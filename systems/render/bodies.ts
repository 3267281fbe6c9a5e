// Each puppet has a slice of the depth buffer, so the solid ones may be drawn in any order: copies go into one draw
// call. The clear ones follow one by one, from back to front.
import { type DestroyOptions, type PointData, type Renderer, Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import { SHOT } from '../../components/values/shot.ts';
import { wipeDepth } from './depth-wipe.ts';
import { Layer } from './layer.ts';
import { liftShare } from './lifts.ts';
import { LOOK_VECTORS } from './look.ts';
import type { PuppetView } from './puppet-view.ts';
import { isOutside } from './reach.ts';
import { contourProgram, surfaceProgram } from './shaders.ts';

export class Bodies extends Layer {
  /** The same views, with those of one batch side by side. */
  readonly cast: PuppetView[] = [];
  /** Those on screen in the order of drawing, and where their records start. */
  readonly #shown: PuppetView[] = [];
  readonly #starts: number[] = [];
  readonly #frame = new UniformGroup({
    ...this.uniforms,
    uTilt: { value: new Float32Array(3), type: 'vec3<f32>' },
    uLens: { value: new Float32Array(3), type: 'vec3<f32>' },
    uLight: { value: new Float32Array(4), type: 'vec4<f32>' },
    uInk: { value: 1, type: 'i32' },
    uCrayon: { value: 2, type: 'i32' },
    uPicture: { value: 3, type: 'i32' },
  });
  readonly #part = new UniformGroup({
    uLook: { value: new Float32Array(4 * LOOK_VECTORS) as Float32Array, type: 'vec4<f32>', size: LOOK_VECTORS },
  });
  readonly #shaders = [surfaceProgram(), contourProgram()].map(
    (glProgram) => new Shader({ glProgram, resources: { frame: this.#frame } }),
  );

  override containsPoint = ({ x, y }: PointData): boolean =>
    this.views.some(
      ({ opacity, area }) => opacity > 0 && x >= area.left && x < area.right && y >= area.top && y < area.bottom,
    );

  measure(): void {
    const { views, lens } = this;
    const box = this.box.clear();
    for (let i = 0; i < views.length; i++) {
      const { area, opacity } = views[i];
      if (!(opacity > 0)) continue;
      box.minX = Math.min(box.minX, area.left);
      box.minY = Math.min(box.minY, area.top);
      box.maxX = Math.max(box.maxX, area.right);
      box.maxY = Math.max(box.maxY, area.bottom);
    }
    this.measured();
    const { uTilt, uLens, uLight } = this.#frame.uniforms;
    uTilt[0] = Math.cos(lens.tilt);
    uTilt[1] = Math.sin(lens.tilt);
    uTilt[2] = liftShare(lens.tilt);
    uLens[0] = lens.x;
    uLens[1] = lens.y;
    uLens[2] = lens.nearness;
    for (let k = 0; k < 4; k++) uLight[k] = lens.shot[SHOT.light + k];
  }

  override render(host: Renderer): void {
    const renderer = host as WebGLRenderer;
    this.begin(renderer);
    // If the host lets what is behind the view show through, it would let a puppet's far side.
    const seeThrough = this.colour[3] < 1 || this.groupBlendMode !== 'normal';
    sortIntoBatches(this.cast);
    const solid = seeThrough ? 0 : this.#gather(this.cast, 0, true, false);
    const all = this.#gather(this.views, solid, seeThrough, true);
    if (all === 0) return;

    wipeDepth(renderer, this.box, this.toClip);
    this.state.depthTest = this.state.depthMask = true;
    this.send(renderer);
    this.#draw(renderer, 0, solid, 0);
    // A clear puppet first draws its veil, which fills the depth buffer alone. Then only its nearest skin shows.
    for (let i = solid; i < all; i++) for (let veil = 1; veil >= 0; veil--) this.#draw(renderer, i, i + 1, veil);
    wipeDepth(renderer, this.box, this.toClip);
  }

  /** Lists those on screen from `count` on, and returns the new count. */
  #gather(views: readonly PuppetView[], count: number, solid: boolean, clear: boolean): number {
    for (let i = 0; i < views.length; i++) {
      const view = views[i];
      const wanted = view.opacity < 1 ? clear && view.opacity > 0 : solid;
      if (!wanted || isOutside(this.planes, view.costume.jointBoxes, view.record, view.body)) continue;
      this.#shown[count] = view;
      this.#starts[count++] = this.write(view.record);
    }
    return count;
  }

  /** All surfaces, and then all contours, so the program changes once. */
  #draw(renderer: WebGLRenderer, from: number, to: number, veil: number): void {
    const shown = this.#shown;
    const tilted = this.lens.tilt !== 0;
    for (let contour = 0; contour < 2; contour++) {
      const shader = this.#shaders[contour];
      let bound = false;
      for (let at = from, end = from; at < to; at = end) {
        const view = shown[at];
        const { pieces } = view.outfit;
        while (end < to && shown[end].batch === view.batch) end++;
        for (let i = 0; i < pieces.length; i++) {
          const { ink, crayon, picture, look, hasContour } = pieces[i];
          if (contour && !tilted && !hasContour) continue;
          if (!bound) renderer.shader.bind(shader);
          bound = true;
          if (!contour) {
            renderer.texture.bindSource(ink, 1);
            renderer.texture.bindSource(crayon, 2);
            renderer.texture.bindSource(picture, 3);
          }
          look[0] = this.#starts[at];
          look[1] = view.record.length >> 2;
          look[2] = veil;
          look[3] = contour;
          this.#part.uniforms.uLook = look;
          renderer.shader.updateUniformGroup(this.#part);
          renderer.geometry.bind(view.geometryOf(i), shader.glProgram);
          renderer.geometry.draw(undefined, 0, 0, end - at);
        }
      }
    }
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    for (const shader of this.#shaders) shader.destroy();
    super.destroy(options);
  }
}

/** By insertion, since they are mostly in order from the last frame. The front ones go first, and spare those behind. */
function sortIntoBatches(views: PuppetView[]): void {
  for (let i = 1; i < views.length; i++) {
    const view = views[i];
    let at = i;
    for (; at > 0 && (view.batch - views[at - 1].batch || view.rank - views[at - 1].rank) > 0; at--)
      views[at] = views[at - 1];
    views[at] = view;
  }
}
