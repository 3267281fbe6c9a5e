import type { Clip } from '../../../components/values/clip.ts';
import { type Curve, type Key, type KeyProperty, PROPERTIES } from '../../../components/values/curve.ts';
import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import type { Ground } from '../../../components/values/scene.ts';
import { FRAME_HEIGHT } from '../../../components/values/shot.ts';
import type { CueState } from '../../../components/values/sound.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../components/world.ts';
import { clamp, mean, range } from '../../../systems/kinematics/scalar.ts';
import { type Anatomy, anatomyOf } from '../../player/anatomy.ts';
import { replaceContents } from '../../stage/contents.ts';
import { newKeyTrack, withCurves } from '../../stage/keys/key-track.ts';
import { newTrack } from '../../stage/new-track.ts';
import { coreOf, createStage, type Stage } from '../../stage/stage.ts';
import { checkRecording } from './check-recording.ts';
import { onTicks } from './on-ticks.ts';
import { type Framing, framed, placedClip, placingAt } from './placed-clip.ts';
import { CAMERA, type RecordedBody, type RecordedSubject, type Recording, sampleAt } from './recording.ts';
import { type Sample, sparseKeys } from './sparse-keys.ts';

/** Keys may stray this far: the camera's as a share of its frame's height, and a colour's. */
const TOLERANCE = { frame: 0.01, share: 0.002 };
/** In its heights a second. A creature that rises or drops faster is on no ground. */
const FALLING = 0.5;
/** Where no camera was recorded, one follows the first subject: how many of its heights it shows, and how lazily. */
const FOLLOWING = { heights: 2.6, seconds: 0.3 };

interface Part {
  readonly body: RecordedBody;
  readonly clip: Clip;
  readonly subject: number;
}

const onTick = (time: number) => Math.round(time * TICKS_PER_SECOND) / TICKS_PER_SECOND;

/**
 * A recording as a scene for the studio or an export: a puppet for each body, with its run as a track, the marks and
 * cues as cues, the camera as keys, and a ground under a player's run. The first body stands where it was drawn, at its drawn size.
 *
 * @example
 * const file = saveStage(stageFromRecording(recorder.stop()));
 */
export function stageFromRecording(recording: Recording): Stage {
  checkRecording(recording);
  const stage = createStage();
  const first = recording.subjects.find(({ bodies }) => bodies.length > 0);
  if (!first) return stage;
  const anatomy = anatomyOf(carrierOf(first, first.bodies[0]));
  const framing = framingOf(recording, first, anatomy);
  const parts = recording.subjects.flatMap((played, subject) =>
    played.bodies
      .map(onTicks)
      .toSorted((a, b) => a.order - b.order)
      .map((body) => ({
        body,
        subject,
        clip: placedClip(body, played.root, anatomyOf(carrierOf(played, body)), framing),
      })),
  );
  let lastId = 0;
  const newId = () => ++lastId;
  const puppets = parts.map((part) => ({ id: newId(), ...puppetOf(part, recording.seconds, newId) }));
  const cues = recording.events
    .filter(({ kind }) => kind === 'cue' || kind === 'mark')
    .map(({ name, time, strength, position }): CueState => {
      const at = position && framed(framing, position.x, position.y);
      return { id: newId(), name, time, volume: strength, at };
    });
  const lead = parts.filter(({ body, subject }) => body.order === 0 && recording.subjects[subject] === first);
  const curves = recording.camera
    ? filmedCurves(recording, recording.camera, framing)
    : first.root
      ? followingCurves(recording, lead, anatomy)
      : [];
  const ground = first.root && groundOf(recording, first.root, anatomy, framing);
  replaceContents(stage, { time: 0, scene: { curves, cues, ground }, puppets });
  coreOf(stage).lastId = lastId;
  return stage;
}

/** The subject's own body when this one appears. */
const carrierOf = ({ bodies }: RecordedSubject, body: RecordedBody): RecordedBody =>
  body.order === 0 ? body : (bodies.findLast(({ order, from }) => order === 0 && from <= body.from) ?? body);

/** Puppets of a stage stay in its space, and so must all that was played beside them. */
function framingOf({ subjects }: Recording, { root, bodies }: RecordedSubject, anatomy: Anatomy): Framing {
  if (!root || subjects.some((other) => !other.root && other.bodies.length > 0)) return { scale: 1, shift: [0, 0] };
  const { tall, place } = placingAt(root, anatomy, bodies[0].from);
  const { x, y } = anatomy.floor;
  // A creature may be scaled to nothing as it pops in.
  const scale = tall > 1e-6 ? 1 / tall : anatomy.skin.height / root.height[0];
  const [left, top] = place(x, y);
  return { scale, shift: [x - scale * left, y - scale * top] };
}

function puppetOf({ body, clip }: Part, seconds: number, newId: () => number): PuppetState {
  const { model } = body;
  const track = { id: newId(), ...newTrack(clip, model.skeleton, { start: onTick(body.from), loop: false }) };
  const curves = lookCurves(body, seconds);
  const keys: TrackState[] =
    curves.length > 0 ? [withCurves(newKeyTrack(newId(), model.skeleton), model.skeleton, curves)] : [];
  return {
    model,
    offsets: new Map(),
    tracks: [track, ...keys],
    motionEvents: { steps: body.order === 0, whooshes: body.order === 0 },
  };
}

/** Out of its time a body is clear, and also too small to see, since glTF can't animate opacity. */
function lookCurves({ look, paints, clip, start, from, to }: RecordedBody, seconds: number): Curve[] {
  const [appears, leaves] = [onTick(from), to < seconds - TICK_SECONDS ? onTick(to) : Infinity];
  const samples = (at: number, count: number): Sample[] =>
    range(clip.frameCount)
      .map((frame) => ({
        time: onTick(start + frame / clip.fps),
        value: [...look.subarray(5 * frame + at, 5 * frame + at + count)],
      }))
      .filter(({ time }) => time >= appears && time < leaves);
  const step = (time: number, value: number): Key => ({ time, value: [value], interpolation: 'step' });
  // A hair early, so that rounding can't show two bodies at a tick, or none.
  const whileShown = (keys: Key[], hidden: number): Key[] =>
    keys.length === 0
      ? [step(0, hidden)]
      : [
          ...(appears > 0 ? [step(0, hidden), step(appears - TICK_SECONDS / 4, keys[0].value[0])] : []),
          ...keys
            .filter(({ time }) => time > appears || appears === 0)
            .map((key, i, all): Key => (i === all.length - 1 ? { ...key, interpolation: 'step' } : key)),
          ...(leaves < Infinity ? [step(leaves - TICK_SECONDS / 4, hidden)] : []),
        ];
  const worn = samples(4, 1).filter(({ value }, i, all) => value[0] !== all[i - 1]?.value[0]);
  const choices = ['', ...paints.filter(Boolean)];
  const curves: Curve[] = [
    { property: 'colour', keys: sparseKeys(samples(0, 3), TOLERANCE.share) },
    { property: 'opacity', keys: whileShown(sparseKeys(samples(3, 1), TOLERANCE.share), 0) },
    { property: 'size', keys: whileShown(appears < leaves ? [step(appears, 1)] : [], PROPERTIES.size.least) },
    { property: 'paint', choices, keys: worn.map(({ time, value }) => step(time, choices.indexOf(paints[value[0]]))) },
  ];
  return curves.filter(({ property, keys }) =>
    keys.some(({ value }) => value.some((each, k) => each !== PROPERTIES[property].rest[k])),
  );
}

const timesOf = ({ seconds }: Recording) =>
  range(Math.floor(seconds * TICKS_PER_SECOND + 1e-6) + 1).map((tick) => tick / TICKS_PER_SECOND);

/** Its marks pass by, which shows the travel. It is level, so it lies at the lowest place where the player stood. */
function groundOf(
  recording: Recording,
  root: NonNullable<RecordedSubject['root']>,
  anatomy: Anatomy,
  framing: Framing,
): Ground | undefined {
  const { floor, skin } = anatomy;
  let [before, lowest] = [NaN, -Infinity];
  for (const time of timesOf(recording)) {
    const { place, tall } = placingAt(root, anatomy, time);
    const [, y] = place(floor.x, floor.y);
    if (Math.abs(y - before) < FALLING * TICK_SECONDS * tall * skin.height) lowest = Math.max(lowest, y);
    before = y;
  }
  return lowest > -Infinity ? { y: framed(framing, 0, lowest)[1] } : undefined;
}

function curveOf(property: KeyProperty, samples: Sample[], tolerance: number): Curve {
  const { least, most } = PROPERTIES[property];
  const allowed = samples.map(({ time, value }) => ({ time, value: value.map((each) => clamp(each, least, most)) }));
  return { property, keys: sparseKeys(allowed, tolerance, { curved: true }) };
}

function filmedCurves(recording: Recording, camera: NonNullable<Recording['camera']>, framing: Framing): Curve[] {
  const shots = timesOf(recording).map((time) => ({
    time,
    shot: sampleAt(camera, CAMERA, time, new Float64Array(CAMERA.length)),
  }));
  const zoom = mean(shots.map(({ shot }) => Math.abs(shot[2]))) / framing.scale;
  return [
    curveOf(
      'camera.position',
      shots.map(({ time, shot: [x, y] }) => ({ time, value: framed(framing, x, y) })),
      (TOLERANCE.frame * FRAME_HEIGHT) / (zoom || 1),
    ),
    curveOf(
      'camera.zoom',
      shots.map(({ time, shot: [, , zoom] }) => ({ time, value: [zoom / framing.scale] })),
      TOLERANCE.frame * zoom,
    ),
  ];
}

function followingCurves(recording: Recording, lead: readonly Part[], { skin }: Anatomy): Curve[] {
  const times = timesOf(recording);
  const places = times.map((time) => {
    const { body, clip } = lead.findLast(({ body }) => body.from <= time) ?? lead[0];
    const frame = clamp(Math.round((time - body.start) * clip.fps), 0, clip.frameCount - 1);
    return clip.channels[0].translation?.subarray(3 * frame, 3 * frame + 2) ?? [0, 0];
  });
  const height = FOLLOWING.heights * skin.height;
  const reach = Math.round(FOLLOWING.seconds * TICKS_PER_SECOND);
  // However fast it runs or far it is put, it stays in the frame.
  const slack = (height - skin.height) / 3;
  const samples = times.map((time, i) => {
    const near = places.slice(Math.max(0, i - reach), i + reach + 1);
    return {
      time,
      value: [0, 1].map((k) => clamp(mean(near.map((place) => place[k])), places[i][k] - slack, places[i][k] + slack)),
    };
  });
  return [
    curveOf('camera.position', samples, TOLERANCE.frame * height),
    curveOf('camera.zoom', [{ time: 0, value: [FRAME_HEIGHT / height] }], 0),
  ];
}
