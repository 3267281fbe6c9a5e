// The backdrop and the ground, as one shader over the whole screen: they have no end, and are sharp at any zoom.
import { Container, Geometry, GlProgram, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { SceneState } from '../../components/values/scene.ts';
import type { Lens } from './lens.ts';
import { INK_COLOUR } from './paint-pixels.ts';
import { createPictureTextures } from './picture-textures.ts';
import { channelsOf } from './pixels.ts';
import { noiseChunk } from './shaders.ts';

const vertex = /* glsl */ `#version 300 es
precision highp float;
in vec2 aPosition;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
out vec2 vSeen;

void main() {
  vSeen = (inverse(uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix) * vec3(aPosition, 1.0)).xy;
  gl_Position = vec4(aPosition, 0.0, 1.0);
}`;

const fragment = /* glsl */ `#version 300 es
precision highp float;
in vec2 vSeen;
uniform vec4 uColor;
uniform vec4 uWorldColorAlpha;
// The frame's middle, the tilt's cosine, and its sine times the lens's nearness.
uniform vec4 uView;
// These three are premultiplied.
uniform vec4 uSky;
uniform vec4 uEarth;
uniform sampler2D uPicture;
// The picture's corner and sides, which are 0 if there is none.
uniform vec4 uBox;
// The ground's y, and whether there is one.
uniform vec2 uGround;
out vec4 colour;
${noiseChunk}

const vec4 INK = vec4(vec3(${channelsOf(INK_COLOUR).join(', ')}) / 255.0, 1.0);
// The ground has a dash or none in each cell of this size.
const vec2 CELL = vec2(110.0, 26.0);

vec4 over(vec4 top, vec4 under) {
  return top + (1.0 - top.a) * under;
}

void main() {
  vec2 seen = vSeen - uView.xy;
  // Beyond its vanishing point the paper is not seen, and stays as it is there.
  float across = seen.x / max(0.02, abs(uView.z) + seen.x * uView.w);
  vec2 p = uView.xy + vec2(across, seen.y * (1.0 - across * uView.w));
  float pixel = length(vec2(dFdx(p.y), dFdy(p.y))) + 1e-6;

  // The picture repeats to the sides in mirror image, and above and below its last row melts.
  colour = uSky;
  if (uBox.z > 0.0) {
    vec2 uv = (p - uBox.xy) / uBox.zw;
    float outside = max(0.0, abs(uv.y - 0.5) - 0.5);
    colour = over(texture(uPicture, vec2(1.0 - abs(mod(uv.x, 2.0) - 1.0), uv.y), min(12.0, 60.0 * outside)), uSky);
  }

  float below = p.y - uGround.x;
  if (uGround.y > 0.0 && below > -8.0 - pixel) {
    below -= 5.0 * (noise(vec2(p.x / 130.0, 0.5)) - 0.5) + 1.6 * (noise(vec2(p.x / 31.0, 7.5)) - 0.5);
    colour = over(uEarth * clamp(below / pixel + 0.5, 0.0, 1.0), colour);
    float radius = max(0.6 * pixel, 1.3 + 1.5 * noise(vec2(p.x / 80.0, 3.5)));
    float line = clamp((radius - abs(below)) / pixel + 0.5, 0.0, 1.0);

    vec2 place = vec2(p.x + 0.37 * CELL.x * floor(below / CELL.y), below) / CELL;
    vec2 cell = floor(place);
    vec2 off = CELL * (place - cell - 0.3 - 0.4 * vec2(hash(cell + 17.0), hash(cell + 41.0)));
    float taper = 1.0 - pow(abs(off.x) / (8.0 + 18.0 * hash(cell + 5.0)), 2.0);
    float drawn = step(0.0, cell.y) * step(hash(cell), 0.6 - 0.13 * cell.y) * step(0.0, taper);
    float dash = drawn * clamp((1.4 * taper - abs(off.y + 0.04 * off.x)) / pixel + 0.5, 0.0, 1.0);
    colour = over(INK * max(line, 0.4 * dash), colour);
  }
  colour *= uColor * uWorldColorAlpha;
}`;

export interface BackdropView {
  readonly container: Container;
  update(scene: SceneState, lens: Lens): void;
  destroy(): void;
}

const solid = (colour?: number): number[] =>
  colour === undefined ? [0, 0, 0, 0] : [...channelsOf(colour).map((byte) => byte / 255), 1];

export function createBackdropView(): BackdropView {
  const [view, sky, earth, box] = [0, 1, 2, 3].map(() => new Float32Array(4));
  const line = new Float32Array(2);
  const scenery = new UniformGroup({
    uView: { value: view, type: 'vec4<f32>' },
    uSky: { value: sky, type: 'vec4<f32>' },
    uEarth: { value: earth, type: 'vec4<f32>' },
    uBox: { value: box, type: 'vec4<f32>' },
    uGround: { value: line, type: 'vec2<f32>' },
  });
  const pictures = createPictureTextures();
  const shader = new Shader({
    glProgram: GlProgram.from({ name: 'animesh-backdrop', vertex, fragment }),
    resources: { scenery, uPicture: pictures.textureOf() },
  });
  // One triangle that covers clip space.
  const geometry = new Geometry({ attributes: { aPosition: Float32Array.of(-1, -1, 3, -1, -1, 3) } });
  const container = new Container();
  // It has no bounds, and must not count among the view's.
  container.measurable = false;
  const mesh = container.addChild(new Mesh({ geometry, shader }));
  let shown: SceneState | undefined;

  function show({ backdrop, ground }: SceneState): void {
    const { left, top, right, bottom } = backdrop?.picture?.box ?? { left: 0, top: 0, right: 0, bottom: 0 };
    box.set([left, top, right - left, bottom - top]);
    sky.set(solid(backdrop?.colour));
    earth.set(solid(ground?.colour));
    line.set([ground?.y ?? 0, ground ? 1 : 0]);
    shader.resources.uPicture = pictures.textureOf(backdrop?.picture);
    pictures.dropUnused();
    mesh.visible = Boolean(backdrop || ground);
  }

  return {
    container,
    update(scene, { through, x, y, tilt, nearness }) {
      if (scene !== shown) show(scene);
      shown = scene;
      view[0] = x;
      view[1] = y;
      view[2] = through ? Math.cos(tilt) : 1;
      view[3] = nearness * Math.sin(tilt);
      scenery.update();
    },
    destroy() {
      container.destroy({ children: true });
      shader.destroy();
      geometry.destroy(true);
      pictures.destroy();
    },
  };
}
