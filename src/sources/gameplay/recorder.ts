import { SHOT } from '../../../components/values/shot.ts';
import type { World } from '../../../components/world.ts';
import { checkOptions } from '../../check-values.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { CAMERA, type RecordedEvent, type Recording, ROUNDING, VERSION } from './recording.ts';
import { checkSubject, followSubject, PAUSED_SECONDS, type Recordable, type Reel } from './subject.ts';
import { addRow, createTape, samplesOf, timeOf } from './tape.ts';

export interface RecorderOptions {
  /** Keeps only the last so many seconds, in memory that stays flat. Default: the first ten minutes. */
  keepSeconds?: number;
  /** The point that is in the middle of the screen, and how it is shown. It is asked for in every frame. */
  camera?: () => { x: number; y: number; zoom?: number; roll?: number };
}

export interface Recorder {
  /** The length of what it holds. */
  readonly seconds: number;
  /** Records it from now on. Returns its index among the recording's subjects. */
  add(subject: Recordable): number;
  /** What it has done so far is kept. */
  remove(subject: Recordable): void;
  /** Notes an event of the game's own, now. */
  mark(name: string): void;
  /** A copy of what it holds. It goes on recording. */
  recording(): Recording;
  /** Ends the recording. */
  stop(): Recording;
  /** Stops, and frees what it holds. Any later use throws. */
  dispose(): void;
}

const MOST_SECONDS = 600;

/**
 * Records players and puppets as they are played, from now on.
 *
 * @example
 * const recorder = createRecorder([hero], { keepSeconds: 30 });
 * // Later:
 * level.addChild(createGhost(recorder.recording(), { ticker: app.ticker }).view);
 */
export function createRecorder(subjects: readonly Recordable[], options: RecorderOptions = {}): Recorder {
  checkList('subjects', subjects);
  for (const [i, subject] of subjects.entries()) checkSubject(`subjects[${i}]`, subject);
  checkOptions(options);
  const { keepSeconds = Infinity, camera } = options;
  if (options.keepSeconds !== undefined) checkNumber('keepSeconds', keepSeconds, 0.1, MOST_SECONDS);
  if (camera !== undefined && typeof camera !== 'function') throw badArgument('camera', 'must be a function');
  const keptSeconds = keepSeconds + PAUSED_SECONDS;
  /** One that has fallen out of the last seconds leaves a gap, so that the others keep their indices. */
  let followed: (ReturnType<typeof followSubject> | undefined)[] = [];
  let events: RecordedEvent[] = [];
  let shots = createTape(1 + CAMERA.length, keptSeconds);
  let state: 'on' | 'stopped' | 'disposed' = 'on';
  const since = () => Math.max(0, reel.now - keepSeconds);
  const indexOf = (subject: unknown) => followed.findIndex((each) => each?.isFollowed() && each.subject === subject);

  function film(x: number, y: number, zoom = 1, roll = 0): void {
    if (!Number.isFinite(x + y + zoom + roll)) return;
    if (shots.end > 0 && timeOf(shots, shots.end - 1) > reel.now - ROUNDING) shots.end--;
    const at = addRow(shots, reel.now);
    shots.values[at + 1] = x;
    shots.values[at + 2] = y;
    shots.values[at + 3] = zoom;
    shots.values[at + 4] = roll;
  }

  function forget(): void {
    const time = since();
    for (let i = 0; i < followed.length; i++) if (!followed[i]?.forget(time)) followed[i] = undefined;
    if (events.some((event) => event.time < time)) events = events.filter((event) => event.time >= time);
  }

  const reel: Reel = {
    now: 0,
    keptSeconds,
    reach(time, { shot }: World) {
      const second = Math.floor(reel.now);
      reel.now = Math.max(reel.now, time);
      if (reel.now >= second + 1) forget();
      const view = camera?.();
      if (view) film(view.x, view.y, view.zoom, view.roll);
      else if (shot.hasCamera) film(shot.now[SHOT.x], shot.now[SHOT.y], shot.now[SHOT.zoom], shot.now[SHOT.roll]);
      if (keepSeconds === Infinity && reel.now > MOST_SECONDS - ROUNDING) end();
    },
    hear(event, source) {
      const subject = indexOf(source);
      // Each puppet of a stage hears its cues.
      const isEcho =
        subject < 0 && events.some(({ name, time }) => name === event.name && Math.abs(time - event.time) < ROUNDING);
      if (!isEcho) events.push(subject < 0 ? event : { ...event, subject });
    },
  };

  function end(): void {
    forget();
    for (const each of followed) each?.stop(reel.now);
    if (state === 'on') state = 'stopped';
  }
  function alive(): void {
    if (state === 'disposed') throw new AniMeshError('gone', 'The recorder has been disposed of');
  }

  const recorder: Recorder = {
    get seconds() {
      alive();
      return reel.now - since();
    },
    add(subject) {
      alive();
      checkSubject('subject', subject);
      if (state !== 'on' || indexOf(subject) >= 0) return indexOf(subject);
      return followed.push(followSubject(subject, reel)) - 1;
    },
    remove(subject) {
      alive();
      followed[indexOf(subject)]?.stop();
    },
    mark(name) {
      alive();
      if (typeof name !== 'string') throw badArgument('name', 'must be a text');
      if (state === 'on') events.push({ kind: 'mark', name, time: reel.now, strength: 1 });
    },
    recording() {
      const { seconds } = recorder;
      const start = since();
      forget();
      return {
        version: VERSION,
        seconds,
        subjects: followed.map((each) => each?.recorded(start) ?? { bodies: [] }),
        events: events.map((event) => ({ ...event, time: event.time - start })).sort((a, b) => a.time - b.time),
        camera: shots.end > 0 ? samplesOf(shots, CAMERA, start) : undefined,
      };
    },
    stop() {
      end();
      return recorder.recording();
    },
    dispose() {
      end();
      state = 'disposed';
      [followed, events, shots] = [[], [], createTape(1, 0)];
    },
  };
  for (const subject of subjects) recorder.add(subject);
  return recorder;
}
