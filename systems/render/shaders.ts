// Matrix-palette skinning and the sketchbook look, in GLSL 3. Lengths are in stage units.
import { GlProgram } from 'pixi.js';
import { CONTOUR_WAVE, TILTED_CONTOUR } from './contour.ts';
import { layerChunk } from './layer.ts';
import { lookChunk } from './look.ts';
import { crayonChunk, eyesChunk } from './paint-shader.ts';

export const noiseChunk = /* glsl */ `
float hash(vec2 cell) {
  vec3 p = fract(cell.xyx * 0.1031);
  p += dot(p, p.yzx + 33.33);
  return fract((p.x + p.y) * p.z);
}

float noise(vec2 p) {
  vec2 cell = floor(p);
  vec2 f = smoothstep(0.0, 1.0, p - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x), f.y);
}`;

const vertex = /* glsl */ `${layerChunk}${lookChunk}
in vec3 aPosition;
in vec3 aNormal;
in vec3 aContourNormal;
in vec2 aUV;
in vec4 aJoints;
in vec4 aWeights;
in float aLift;

// The cosine and sine of the tilt, and how much of the limbs' lift still counts.
uniform vec3 uTilt;
// The frame's middle, and one over the eye's distance.
uniform vec3 uLens;
// The way to the sun as the viewer sees it, or with w = 1 the place of a lamp on the stage.
uniform vec4 uLight;

out vec3 vNormal;
out vec2 vUV;
out vec2 vPaint;
out vec2 vSeen;
out vec3 vLight;
// At rest: the depth as a share of the size, the normal's z, and how far the view is tilted.
out vec3 vSlope;
flat out vec4 vTint;
flat out vec4 vGaze;

// A few steps of the depth buffer: the veil lets through the skin that made it, and nothing behind that.
const float VEIL_SETBACK = 1e-6;

vec4 row(int first) {
  vec4 blended = vec4(0.0);
  for (int i = 0; i < 4; i++) blended += aWeights[i] * sheetAt(first + 3 * int(aJoints[i]));
  return blended;
}

vec3 tilted(vec3 v) {
  return vec3(uTilt.x * v.x + uTilt.y * v.z, v.y, uTilt.x * v.z - uTilt.y * v.x);
}

void main() {
  // A puppet's record is its palette, and then three texels more.
  int first = int(FIRST_RECORD) + gl_InstanceID * int(RECORD_LENGTH);
  int end = first + int(RECORD_LENGTH);
  // The x that the tilt turns about, the depth at which it shows the root, the middle of this puppet's slice of the
  // depth buffer, and the depth of one unit.
  vec4 stance = sheetAt(end - 3);
  vTint = sheetAt(end - 2);
  vGaze = sheetAt(end - 1);

  mat3x4 skin = mat3x4(row(first), row(first + 1), row(first + 2));
  vec3 pivot = vec3(stance.x, 0.0, 0.0);
  vec3 position = tilted(vec4(aPosition, 1.0) * skin - pivot) + pivot;
  vNormal = normalize(tilted(vec4(IS_CONTOUR ? aContourNormal : aNormal, 0.0) * skin) + vec3(0.0, 0.0, 1e-6));
  vLight = mix(uLight.xyz, tilted(uLight.xyz - pivot) + pivot - position, uLight.w);
  vUV = aUV;
  vPaint = BOX.xy + aUV * BOX.zw;
  vSeen = position.xy;
  vSlope = vec3(abs(aPosition.z) / SIZE, abs(aNormal.z), min(1.0, 4.0 * abs(uTilt.y)));
  // The contour is the back of the mesh, swollen. It thickens and thins along the body, as a pen line does.
  float swell = IS_CONTOUR ? max(CONTOUR, ${TILTED_CONTOUR} * SIZE * vSlope.z) : 0.0;
  position.xy += vNormal.xy * swell * (1.0 + ${CONTOUR_WAVE} * sin(23.0 * vPaint.x + 3.0 * sin(17.0 * vPaint.y)));
  float further = uLens.z * position.z;
  vec3 seen = vec3(position.xy + uLens.xy * further, 1.0 + further);
  float layer = IS_CONTOUR ? CONTOUR_LAYER : LAYER;
  float depth = stance.z + stance.w * (position.z - stance.y - uTilt.z * aLift + layer) + VEIL_SETBACK * VEIL;
  gl_Position = vec4((uToClip * seen).xy, depth * seen.z, seen.z);
}`;

const preamble = /* glsl */ `${layerChunk}${lookChunk}
in vec3 vNormal;
in vec2 vUV;
in vec2 vPaint;
// The puppet's tint times the light's colour, and its opacity.
flat in vec4 vTint;
out vec4 colour;

vec4 shown(vec3 rgb) {
  return vec4(rgb * vTint.rgb, 1.0) * uColor * vTint.a * (1.0 - VEIL);
}
`;

const surface = /* glsl */ `${preamble}
in vec3 vSlope;
in vec2 vSeen;
in vec3 vLight;
uniform sampler2D uInk;
// Premultiplied.
uniform sampler2D uPicture;
${crayonChunk}
${eyesChunk}

const float HATCHES = 330.0;
// A picture has a grain and shades of its own, and takes only this share of ours.
const float ON_PICTURE = 0.4;

${noiseChunk}

// 0 below the edge and 1 above it, over one pixel.
float beyond(float edge, float value) {
  return clamp((value - edge) / (fwidth(value) + 1e-6) + 0.5, 0.0, 1.0);
}

void main() {
  // Grain and hatching lie in the paint's plane, so they stay on the skin through every pose and every edit.
  vec2 slant = vec2(vPaint.x + vPaint.y, vPaint.x - vPaint.y);
  float grain = noise(slant * vec2(150.0, 28.0));
  float light = dot(normalize(vNormal), vLight / max(length(vLight), 1e-9)) + 0.07 * (grain - 0.5);

  vec4 flats = crayonAt(vUV);
  vec4 picture = PLACE.z == 0.0 ? vec4(0.0) : flats.a * texture(uPicture, PLACE.xy + vUV * PLACE.zw);
  vec3 fill = flats.rgb - picture.a * FILL + picture.rgb;
  vec3 shade = fill * mix(fill, vec3(0.86, 0.8, 0.94), 0.62);
  vec3 crayon = mix(shade, fill, smoothstep(0.3, 0.38, light));
  crayon = mix(crayon, vec3(1.0, 0.99, 0.95), 0.3 * smoothstep(0.9, 0.95, light) + 0.12 * smoothstep(0.55, 0.95, grain));

  float phase = HATCHES * slant.x + 2.0 * noise(slant * 14.0);
  float hatch = beyond(mix(0.35, 1.05, smoothstep(-0.25, 0.3, light)), sin(phase));
  // Too fine to draw, hatching would only shimmer.
  crayon = mix(crayon, INK, 0.2 * hatch * (1.0 - smoothstep(1.5, 2.6, fwidth(phase))));
  crayon = mix(crayon, fill, (1.0 - ON_PICTURE) * picture.a);

  // From the side, ink on the steep rim would be a wide band, so there it gives way to the contour.
  float fromRim = vSlope.x * vSlope.y / (2.0 * sqrt(max(1e-4, 1.0 - vSlope.y * vSlope.y)));
  float onRim = (1.0 - smoothstep(0.02, 0.026, fromRim)) * (1.0 - smoothstep(0.82, 0.92, vSlope.y));
  float ink = beyond(0.5, texture(uInk, vUV).r) * (1.0 - vSlope.z * onRim);
  colour = shown(withEyes(mix(crayon, INK, ink), crayon));
}`;

const contour = /* glsl */ `${preamble}
void main() {
  if (vNormal.z < -0.02) discard;
  colour = shown(INK);
}`;

export const surfaceProgram = (): GlProgram => GlProgram.from({ name: 'animesh-surface', vertex, fragment: surface });
export const contourProgram = (): GlProgram => GlProgram.from({ name: 'animesh-contour', vertex, fragment: contour });
