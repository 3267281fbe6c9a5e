// A camera for the kiosk, in Node or in a page. Scripted people become MediaPipe's landmarks, and go through the real
// reader of sightings. Time passes only by `step`.
//
//   const camera = createKioskCamera();
//   window.openWebcam = camera.openWebcam;
//   window.beforeStep = camera.step;
//   const child = camera.enter({ height: 1.1 });
//   child.dance(); … child.pointAt(0.9, 0.5); … child.rest(); … child.leave();
import { REACH } from '../../src/kiosk/people/pointing.ts';
import { createSource } from '../../src/sources/create-source.ts';
import { bodyDescription, METRES } from '../../src/sources/webcam/body-skeleton.ts';
import { cameraError } from '../../src/sources/webcam/camera-errors.ts';
import { frameReader } from '../../src/sources/webcam/frame-reader.ts';
import { WHOLE_PICTURE } from '../../src/sources/webcam/play-zone.ts';
import { clamp, DEGREE, mix, range } from '../../systems/kinematics/scalar.ts';
import { seededNoise } from './made-up-tracking.js';

const [WIDTH, HEIGHT] = [640, 480];
/** Pixels to a metre at a distance of one. The lens is this many metres above the floor. */
const [FOCUS, LENS] = [560, 1];
const ADULT = 1.7;
/** A long step shows only its last pictures. */
const MOST_PICTURES = 4;
const SIDES = [-1, 1];

// A move gives each side's wrist, in an adult's metres from its shoulder: towards the screen's right, and down.
const swung = (side, degrees, length = 0.5) => [
  side * length * Math.sin(degrees * DEGREE),
  length * Math.cos(degrees * DEGREE),
];
const hanging = (side) => swung(side, 10);
const dancing = (side, seconds) => swung(side, 85 + 65 * Math.sin(2 * Math.PI * seconds + side), 0.46);
const waving = (hand) => (side, seconds) =>
  side === hand ? [side * 0.22 + 0.12 * Math.sin(3 * Math.PI * seconds), -0.2] : hanging(side);
const pointing = (hand, x, y) => (side) => {
  const [left, right] = hand < 0 ? [REACH.outwards, REACH.inwards] : [REACH.inwards, REACH.outwards];
  return side === hand ? [mix(-left, right, x), mix(-REACH.up, REACH.down, y)] : hanging(side);
};
const sideOf = (hand) => (hand === 'left' ? -1 : 1);

/** MediaPipe's 33, in metres from the hips as in a mirror, each with its visibility. */
function skeletonOf({ wrists, kick, seated, oneArm }) {
  const head = -METRES.torso - METRES.neck;
  const points = range(33).map(() => [0, head, 1]);
  for (const [i, side] of SIDES.entries()) {
    const [x, y] = [side * METRES.shoulder, -METRES.torso];
    const [across, down] = wrists[i];
    const length = Math.hypot(across, down) || 1e-3;
    const bend = (side * Math.sqrt(Math.max(0, METRES.upperArm ** 2 - (length / 2) ** 2))) / length;
    const [arm, leg] = [Number(!(oneArm && side < 0)), Number(!seated)];
    points[7 + i] = [side * 0.075, head, 1];
    points[11 + i] = [x, y, 1];
    points[13 + i] = [x + across / 2 - bend * down, y + down / 2 + bend * across, arm];
    for (const hand of [15, 17, 19, 21]) points[hand + i] = [x + across, y + down, arm];
    const out = side * Math.max(0, side * kick);
    points[23 + i] = [side * METRES.hip, 0, leg];
    points[25 + i] = [side * METRES.hip + out, METRES.thigh, leg];
    for (const foot of [27, 29, 31]) points[foot + i] = [side * METRES.hip + 2 * out, METRES.thigh + METRES.shin, leg];
  }
  return points;
}

function createActor({ at = 0.5, from = at, distance = 2.5, height = ADULT, colour = [0.3, 0.3, 0.6], ...body }) {
  const perMetre = ((FOCUS / distance) * height) / ADULT;
  const hips = HEIGHT / 2 + (FOCUS / distance) * (LENS - (body.seated ? 0.55 : 0.5 * height));
  const wrists = SIDES.map(hanging);
  let [move, time] = [hanging, 0];
  const begin = (next) => {
    move = next;
    return actor;
  };
  const actor = {
    /** From 0 at the screen's left to 1. */
    across: from,
    goal: at,
    speed: 1.2,
    /** The tracker misses them meanwhile. */
    hidden: false,
    gone: false,
    perMetre,
    rest: () => begin(hanging),
    dance: () => begin(dancing),
    wave: (hand) => begin(waving(sideOf(hand))),
    /** In shares of the screen. The hand gets there in a third of a second. */
    pointAt: (x, y, hand) => begin(pointing(sideOf(hand), x, y)),
    /** Any other move. */
    move: begin,
    /** In metres a second. Whoever gets out of the picture is gone. */
    walkTo: (goal, speed = 1.2) => Object.assign(actor, { goal, speed }),
    /** At once. */
    leave: () => Object.assign(actor, { gone: true }),
    step(seconds) {
      time += seconds;
      const stride = (actor.speed * seconds * FOCUS) / distance / WIDTH;
      actor.across += clamp(actor.goal - actor.across, -stride, stride);
      actor.gone ||= actor.across === actor.goal && Math.abs(actor.goal - 0.5) > 0.5;
      for (const [i, side] of SIDES.entries())
        wrists[i] = move(side, time).map((goal, axis) => mix(goal, wrists[i][axis], Math.exp(-seconds / 0.06)));
    },
    landmarks(jitter) {
      const kick = move === dancing ? 0.12 * Math.sin(2 * Math.PI * time) : 0;
      const way = body.backTurned ? 1 : -1;
      const world = skeletonOf({ wrists, kick, ...body }).map(([x, y, visibility]) => ({
        x: way * x,
        y,
        z: 0,
        visibility,
      }));
      const image = world.map(({ x, y, visibility }) => ({
        x: 1 - actor.across + (perMetre * x + jitter()) / WIDTH,
        y: (hips + perMetre * y + jitter()) / HEIGHT,
        z: 0,
        visibility,
      }));
      return { image, world, colour };
    },
  };
  return actor;
}

/** It has a size, and no picture. */
const blankVideo = () =>
  Object.defineProperties(globalThis.document?.createElement('video') ?? {}, {
    videoWidth: { value: WIDTH },
    videoHeight: { value: HEIGHT },
  });

/** `fps` is the most that the tracker manages, and `noise` its jitter in pixels. */
export function createKioskCamera({ fps = 30, noise = 1, seed = 1 } = {}) {
  const random = seededNoise(seed);
  let [actors, time] = [[], 0];
  let open;

  function createWebcam({ mirror = true, subject = 'body', rate = Infinity, zone = WHOLE_PICTURE, device }) {
    const [body, partner] = range(2).map(() => createSource(bodyDescription(mirror)));
    const [interrupts, faults] = [new Set(), new Set()];
    const listen = (listeners) => (listener) => listeners.add(listener) && (() => listeners.delete(listener));
    const show = (frames) => [body, partner].map((source, i) => source.push(frames[i] ?? null));
    let [read, reads, ignore, tracked] = [undefined, undefined, [], []];
    const webcam = {
      ...{ mirror, subject, rate, zone, device, body, partner, video: blankVideo(), pictures: 0 },
      onInterrupt: listen(interrupts),
      onError: listen(faults),
      close() {
        show([]);
        if (open?.webcam === webcam) open = undefined;
      },
    };
    /** As MediaPipe, it sticks to whoever it has, and finds nobody whose face is covered. */
    function track() {
      if (reads !== webcam.subject) [read, reads] = [frameReader(webcam.subject, mirror), webcam.subject];
      const isClear = ({ x, y }) => x > 0 && x < 1 && !ignore.some(([l, t, r, b]) => x > l && x < r && y > t && y < b);
      const found = actors
        .filter(({ hidden, gone }) => !hidden && !gone)
        .map((actor) => ({
          actor,
          body: actor.landmarks(() => noise * random()),
          had: Number(tracked.includes(actor)),
        }))
        .filter(({ body }) => isClear(body.image[0]))
        .sort((a, b) => b.had - a.had || b.actor.perMetre - a.actor.perMetre)
        .slice(0, reads === 'pair' ? 2 : 1);
      const sighting = {
        seconds: time,
        width: WIDTH,
        height: HEIGHT,
        bodies: found.map(({ body }) => body),
        hands: [],
      };
      const reading = read(sighting, webcam.zone);
      [ignore, tracked] = [reading.ignore, found.map(({ actor }) => actor)];
      show(reading.frames);
      webcam.pictures++;
    }
    return { webcam, track, show, interrupts, faults, owed: 0 };
  }

  function pass(seconds) {
    time += seconds;
    for (const actor of actors) actor.step(seconds);
    actors = actors.filter(({ gone }) => !gone);
  }

  const camera = {
    fps,
    /** While it is a fault of camera-errors.ts, such as 'missing' or 'refused', no webcam opens. */
    refusal: undefined,
    tries: 0,
    /** The one that is open. */
    get webcam() {
      return open?.webcam;
    },
    async openWebcam(options = {}) {
      camera.tries++;
      if (camera.refusal) throw cameraError(camera.refusal);
      open = createWebcam(options);
      return open.webcam;
    },
    /**
     * Someone appears `at` a share of the picture as in a mirror, or walks there `from` another. They may have a
     * `distance` and a `height` in metres, a `colour`, and be `seated`, `oneArm` or `backTurned`.
     */
    enter(options = {}) {
      actors.push(createActor(options));
      return actors.at(-1);
    },
    step(seconds) {
      if (!open || open.webcam.interruption) return pass(seconds);
      const rate = Math.min(camera.fps, open.webcam.rate);
      open.owed += seconds * rate;
      const due = Math.floor(open.owed + 1e-6);
      const shown = Math.min(due, MOST_PICTURES);
      open.owed -= due;
      open.webcam.pictures += due - shown;
      if (!shown) pass(seconds);
      for (let picture = 0; picture < shown; picture++) {
        pass(seconds / shown);
        open.track();
      }
    },
    /** Pauses tracking for a fault such as 'unplugged' or 'stopped', or with none resumes it. */
    interrupt(fault) {
      open.webcam.interruption = fault && cameraError(fault);
      open.show([]);
      if (fault) for (const listener of open.interrupts) listener(open.webcam.interruption);
    },
    /** Takes the permission away, until `refusal` is cleared. */
    revoke() {
      const { webcam, faults } = open;
      camera.refusal = 'refused';
      webcam.close();
      for (const listener of faults) listener(cameraError('refused'));
    },
  };
  return camera;
}
