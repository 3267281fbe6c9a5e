// A camera file of a painted person who raises one arm and lowers it, lifelike enough for MediaPipe to find.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const [SKIN, SHIRT, TROUSERS, HAIR] = ['#d9a07c', '#b8352f', '#27395c', '#35241a'];
/** The elbow and the wrist of the arm on the picture's left. */
const ARM = { down: '250,190 236,248', up: '238,96 232,36' };
/** Long enough for a slow tracker to see each pose several times. */
const SECONDS_A_POSE = 3;
/** As a cheap camera would see it, in the pixel format that such a camera gives. */
const AS_FILMED = 'gblur=sigma=1.2,vignette,noise=alls=10,fps=30,format=yuvj420p';

const limb = (points, colour, width) =>
  `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const oval = (x, y, across, down, colour) =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${colour}"/>`;

function side(arm) {
  const [elbow, wrist] = arm.split(' ');
  return [
    limb('302,260 294,345', TROUSERS, 36),
    limb('294,345 292,432', TROUSERS, 27),
    oval(286, 449, 20, 10, '#1b1b1b'),
    limb(arm, SKIN, 16),
    oval(...wrist.split(','), 11, 16, SKIN),
    limb(`282,138 ${elbow}`, SHIRT, 24),
    oval(297, 80, 4, 7, SKIN),
    oval(310, 75, 5, 2.6, '#f4f0ea'),
    oval(310, 75, 2.4, 2.4, HAIR),
    limb('304,69 310,68 315,69', HAIR, 2),
  ].join('');
}

const picture = (arm) => `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480">
  <rect width="640" height="480" fill="#cfcdc4"/><rect y="410" width="640" height="70" fill="#9c8b74"/>
  ${limb('320,95 320,130', '#c48c69', 20)}${oval(320, 68, 26, 27, HAIR)}${oval(320, 80, 22, 28, SKIN)}
  <path d="M296,68 Q320,36 344,68 Q320,54 296,68" fill="${HAIR}"/>
  ${limb('320,78 317,88 322,89', '#ad7555', 2)}${oval(320, 97, 7, 2.4, '#9c4a44')}
  ${side(arm)}<g transform="matrix(-1 0 0 1 640 0)">${side(ARM.down)}</g>
  <path d="M278,127 L308,118 Q320,130 332,118 L362,127 L353,205 L357,256 H283 L287,205Z" fill="${SHIRT}"/>
</svg>`;

/** Writes it into the folder, with ffmpeg, and returns its path. */
export async function paintedPerson(folder) {
  await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  for (const [i, arm] of Object.values(ARM).entries())
    writeFileSync(join(folder, `pose-${i}.png`), new Resvg(picture(arm)).render().asPng());
  const poses = ['-framerate', `1/${SECONDS_A_POSE}`, '-i', 'pose-%d.png'];
  execFileSync('ffmpeg', ['-v', 'error', ...poses, '-vf', AS_FILMED, '-q:v', '5', 'camera.mjpeg'], { cwd: folder });
  return join(folder, 'camera.mjpeg');
}
