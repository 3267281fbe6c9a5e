// Runs a snippet of the manual. The names that it takes for granted are given to it here.
import * as pixi from 'pixi.js';
import { biped, quadruped, snake } from '../../assets/doodles.ts';
import * as editor from '../../src/editor/index.ts';
import * as formats from '../../src/formats/index.ts';
import * as core from '../../src/index.ts';
import * as motion from '../../src/motion/index.ts';
import * as views from '../../src/pixi.ts';
import * as sound from '../../src/sound/index.ts';
import * as webcam from '../../src/sources/webcam/index.ts';
import { gait } from '../support/gaits.js';
import { jumpingJacks, personClip } from '../support/person.js';
import { routine } from '../support/routine.js';
import { toneWav } from '../support/tones.js';

const MODULES = {
  animesh: core,
  'animesh/editor': editor,
  'animesh/formats': formats,
  'animesh/motion': motion,
  'animesh/pixi': views,
  'animesh/sound': sound,
  'animesh/webcam': webcam,
};
const AsyncFunction = (async () => {}).constructor;
const encoded = (text) => new TextEncoder().encode(text);

// As on a host's page, the tracker's folder lies beside it.
document.head.append(Object.assign(document.createElement('base'), { href: '/' }));

const app = new pixi.Application();
await app.init({ preference: 'webgl', width: 200, height: 200, autoStart: false });

const openDatabase = () =>
  new Promise((resolve) => {
    const request = indexedDB.open('game');
    request.onupgradeneeded = () => request.result.createObjectStore('runs');
    request.onsuccess = () => resolve(request.result);
  });

/** Each is made only for a snippet that names it. */
function givensFor(code, files) {
  const stage = core.createStage();
  const add = (doodle) => stage.add(core.modelFromStrokes(doodle()));
  const puppet = add(biped);
  const last = (role) => puppet.joints().findLast(({ name }) => name.startsWith(role)).name;
  const hero = views.createPlayer(puppet, { motion: 'walk' });
  const level = new pixi.Container({ children: [hero.view] });
  const walk = (options) => () => gait(4, options);
  const jacks = () => personClip(jumpingJacks);
  const bytesOf = (name) => Uint8Array.from(files[name.split('.').at(-1)]);
  return {
    stage: () => stage,
    puppet() {
      if (code.includes('driveMorph'))
        puppet.sculpt(
          'smile',
          [
            [-20, -110],
            [-26, -120],
          ],
          { radius: 14 },
        );
      return puppet;
    },
    frog() {
      puppet.play(motion.starterMotion('walk', puppet));
      return puppet;
    },
    cat: () => add(quadruped),
    bug: () => add(quadruped),
    hat: () => add(snake),
    hand: () => last('arm'),
    elbow: () => last('arm'),
    foot: () => last('leg'),
    head: () => last('head'),
    hip: () => puppet.joints().find(({ name }) => name === 'leg1_1').parent,
    farThigh: () => 'leg1_1',
    nearThigh: () => 'leg2_1',
    strokes: biped,
    tree: snake,
    radii: () => biped().map((stroke) => stroke.map(() => 3)),
    secondsSinceLastFrame: () => 1 / 60,

    walk: walk(),
    stroll: walk({ swing: 15, length: 60 }),
    tiredWalk: walk({ swing: 15, arms: 5 }),
    march: walk({ swing: 40, arms: 50 }),
    run: walk({ strides: (time) => 1.5 * time, swing: 40 }),
    turnLeft: walk({ turn: -30 }),
    turnRight: walk({ turn: 30 }),
    take: () => routine(['left', 'kick', 'left', 'kick'].map((move) => [move, 1])).clip,
    jump: jacks,
    karate: jacks,
    firstDancer: jacks,
    secondDancer: jacks,
    child: () => personClip(jumpingJacks, { unit: 0.6 }),
    rotation: () => [Math.sin(0.2), 0, 0, Math.cos(0.2)],
    apple: () => [30, -130, -180],
    step: () => [9, -20, -410],
    points: () => [
      [0, 0],
      [0, -300],
      [200, -500],
    ],

    bytes: () => (code.includes('readSound') ? toneWav(1) : bytesOf(/bytes, '(.*?)'/.exec(code)[1])),
    drawingBytes: () => encoded(JSON.stringify(biped())),
    motionBytes: () => bytesOf('bvh'),
    folder: () => '',
    readFile: () => bytesOf,
    join: () => (code.includes('readFile') ? (...parts) => parts.join('') : motion.join),
    file: async () => new Blob([await formats.writeVideo(stage, { format: 'webm', size: 128, to: 0.3 })]),
    signal: () => new AbortController().signal,

    app: () => app,
    level: () => level,
    hero: () => hero,
    player: () => hero,
    view: () => new views.StageView(stage),
    recorder() {
      const recorder = core.createRecorder([hero]);
      hero.advance(0.5);
      return recorder;
    },
    db: openDatabase,
    element: () => document.body.appendChild(document.createElement('div')),
    bar: () => document.createElement('progress'),
  };
}

const IMPORT = /^import (\{.*?\}) from '(.*?)';$/gm;

/** The makers of what runs on by itself. Left running, it would starve a later snippet's tracker. */
function makersThatNote(endings) {
  const noted = (made, end) => {
    endings.push(() => made[end]());
    return made;
  };
  return {
    Application: class extends pixi.Application {
      async init(options) {
        await super.init(options);
        noted(this, 'destroy');
      }
    },
    mountEditor: (...given) => noted(editor.mountEditor(...given), 'dispose'),
    openWebcam: async (...given) => noted(await webcam.openWebcam(...given), 'close'),
  };
}

export async function runSnippet(code, files) {
  for (const [, names, module] of code.matchAll(IMPORT))
    for (const name of names.match(/\w+/g))
      if (!(name in MODULES[module])) throw new Error(`${module} does not export ${name}`);
  const { AnimatedSprite, Assets } = pixi;
  const endings = [];
  const scope = Object.assign({ AnimatedSprite, Assets }, ...Object.values(MODULES), makersThatNote(endings));
  const used = new Set(code.match(/(?<![.'\w])\w+(?![\w':])/g));
  for (const [name, make] of Object.entries(givensFor(code, files)))
    if (used.has(name) && !new RegExp(`const (\\{[^}]*)?\\b${name}\\b`).test(code)) scope[name] = await make();
  // In a block of its own, a snippet may declare a name that the scope has too.
  const body = `{\n${code.replace(IMPORT, '').replace(/^export /gm, '')}\n}`;
  try {
    await new AsyncFunction(...Object.keys(scope), body)(...Object.values(scope));
  } finally {
    for (const end of endings) end();
  }
}

export async function spriteSheet() {
  const puppet = core.createStage().add(core.modelFromStrokes(biped()));
  puppet.play(motion.starterMotion('walk', puppet));
  const { png, json } = await formats.writeSpriteSheet(puppet, { name: 'walk', size: 64, fps: 4 });
  return { png: [...png], json };
}
