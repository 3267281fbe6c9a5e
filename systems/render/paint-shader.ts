// The parts of the surface shader that read a paint: its crayon colours, and its eyes.
import { EDGE_SPREAD } from './crayon-field.ts';
import { EYE } from './eye-look.ts';
import { channelsOf } from './pixels.ts';

const float = (value: number) => value.toFixed(4);

export const crayonChunk = /* glsl */ `
uniform sampler2D uCrayon;

vec4 marked(vec4 texel) {
  return vec4(texel.rgb, distance(texel.rgb, FILL) < 0.002);
}

// Of the four texels around, the colour that this point lies deepest in, and how much of that is the bare fill.
vec4 crayonAt(vec2 uv) {
  ivec2 size = textureSize(uCrayon, 0);
  vec2 place = uv * vec2(size) - 0.5;
  float pixel = 0.7 * length(fwidth(place)) / ${float(EDGE_SPREAD)} + 1e-6;
  ivec2 low = clamp(ivec2(floor(place)), ivec2(0), size - 2);
  vec4 a = texelFetch(uCrayon, low, 0);
  vec4 b = texelFetch(uCrayon, low + ivec2(1, 0), 0);
  vec4 c = texelFetch(uCrayon, low + ivec2(0, 1), 0);
  vec4 d = texelFetch(uCrayon, low + 1, 0);
  vec4 likeA = vec4(true, a.rgb == b.rgb, a.rgb == c.rgb, a.rgb == d.rgb);
  if (likeA == vec4(1.0)) return marked(a);
  mat4 alike = mat4(
    likeA,
    vec4(likeA.y, true, b.rgb == c.rgb, b.rgb == d.rgb),
    vec4(likeA.z, b.rgb == c.rgb, true, c.rgb == d.rgb),
    vec4(likeA.w, b.rgb == d.rgb, c.rgb == d.rgb, true));
  vec2 f = clamp(place - vec2(low), 0.0, 1.0);
  vec4 votes = vec4(a.a, b.a, c.a, d.a) * vec4(1.0 - f.x, f.x, 1.0 - f.x, f.x) * vec4(1.0 - f.yy, f.yy);
  vec4 depths = alike * votes;
  float deepest = max(max(depths.x, depths.y), max(depths.z, depths.w));
  vec4 shares = max(1.0 + 1.5 * (depths - deepest) / pixel, 0.0) / (alike * vec4(1.0));
  return mat4(marked(a), marked(b), marked(c), marked(d)) * shares / dot(shares, vec4(1.0));
}`;

export const eyesChunk = /* glsl */ `
// Where the pupils are, how shut the lids are, and the pupils' scale.
flat in vec4 vGaze;

const vec3 WHITE = vec3(${channelsOf(EYE.white).join(', ')}) / 255.0;
const float LINE = ${float(EYE.line)};
const vec3 GLINT = vec3(${[EYE.glint.x, EYE.glint.y, EYE.glint.radius].map(float).join(', ')});

float within(float depth, float pixel) {
  return clamp(depth / pixel + 0.5, 0.0, 1.0);
}

// p and pixel are in eye radii. Lids have the colour of the skin.
vec3 eyeAt(vec2 p, float pixel, float odd, vec3 skin, float opening) {
  float pupil = (${float(EYE.pupil)} - ${float(EYE.odd)} * odd) * vGaze.w;
  vec2 fromPupil = p - vGaze.xy * (1.0 - LINE - pupil);
  vec3 eye = mix(WHITE, WHITE * vec3(0.85, 0.85, 0.93), within(length(p + vec2(0.12, 0.14)) - 0.86, pixel));
  eye = mix(eye, INK, within(pupil - length(fromPupil), pixel));
  eye = mix(eye, WHITE, within(pupil * GLINT.z - length(fromPupil - pupil * GLINT.xy), pixel));

  // The upper lid comes most of the way. The two meet in a smile.
  float bow = 1.0 - p.x * p.x;
  float upper = mix(-1.15, 0.02, vGaze.z) + mix(-0.15, 0.36, vGaze.z * vGaze.z) * bow;
  float lower = mix(1.15, 0.02, smoothstep(0.5, 1.0, vGaze.z)) + 0.36 * bow;
  float open = min(p.y - upper, lower - p.y);
  eye = mix(eye, skin, within(-open, pixel));
  eye = mix(eye, INK, within(0.6 * LINE - min(abs(p.y - upper), abs(p.y - lower)), pixel));
  return mix(INK, eye, within(1.0 - LINE - length((p - vec2(0.0, ${float(EYE.brow)})) / vec2(1.0, opening)), pixel));
}

vec3 withEyes(vec3 under, vec3 skin) {
  vec2 across = dFdx(vPaint);
  vec2 down = dFdy(vPaint);
  float pixel = 0.7 * length(vec4(across, down)) + 1e-9;
  // A mirrored part must still look the way that the others do.
  float hand = determinant(mat2(across, down)) * determinant(mat2(dFdx(vSeen), dFdy(vSeen))) < 0.0 ? -1.0 : 1.0;
  mat2 toSeen = mat2(dFdx(vSeen), dFdy(vSeen)) * mat2(down.y, -across.y, -down.x, across.x);
  for (int i = 0; i < int(EYE_COUNT); i++) {
    vec4 eye = uLook[FIRST_EYE + i];
    vec2 p = (vPaint - eye.xy) / eye.z;
    float cover = within(1.0 - length(p), pixel / eye.z);
    if (cover == 0.0) continue;
    vec2 right = vec2(cos(eye.w), sin(eye.w));
    p = vec2(hand * dot(p, right), right.x * p.y - right.y * p.x);
    // An eye that a morph presses flat loses its white, and so shuts to a line of ink.
    float height = length(toSeen * vec2(-right.y, right.x)) / (length(toSeen * right) + 1e-20);
    float opening = max(1e-3, smoothstep(0.28, 0.6, height));
    under = mix(under, eyeAt(p, pixel / eye.z, float(i % 2), skin, opening), cover);
  }
  return under;
}`;
