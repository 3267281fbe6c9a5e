// Keeps a webcam open as the settings say, for as long as it is wanted. An open webcam gets over an unplugged camera
// and a dead worker by itself. This tries again where it gives up: when it won't open, or its permission is revoked.
import { signal } from '@preact/signals';
import { messageOf } from '../../errors.ts';
import type { Webcam, WebcamOptions } from '../../sources/webcam/webcam.ts';
import type { Keeper, Settings } from '../keep/keeper-api.ts';

export type OpenWebcam = (options: WebcamOptions) => Promise<Webcam>;

/** Seconds before the next try. They double with each failure, and start afresh once a webcam has `held`. */
const WAIT = { first: 1, longest: 16, held: 30 };

export function createWatch(keeper: Keeper, openWebcam: OpenWebcam) {
  const video = signal<HTMLVideoElement | undefined>(undefined);
  /** A fault is logged once, until a webcam has held again. */
  const logged = new Set<string>();
  let webcam: Webcam | undefined;
  /** What the webcam that is open, opening or waited for was opened with. Each try has an object of its own. */
  let asked: Pick<Settings, 'camera' | 'mirror'> | undefined;
  let zone: Settings['zone'] | undefined;
  let failure: string | undefined;
  let [opening, wait, untilRetry, held] = [false, 0, 0, 0];

  function close(): void {
    webcam?.close();
    [webcam, asked, failure, video.value] = [undefined, undefined, undefined, undefined];
    [wait, untilRetry] = [0, 0];
  }

  function note(error: unknown): string {
    const message = messageOf(error);
    if (!logged.has(message)) keeper.log(error);
    logged.add(message);
    held = 0;
    return message;
  }

  function fail(error: unknown): void {
    [webcam, failure] = [undefined, note(error)];
    wait = untilRetry = Math.min(Math.max(WAIT.first, 2 * wait), WAIT.longest);
  }

  async function open(settings: Settings, rate: number): Promise<void> {
    const mine = { ...settings };
    [asked, zone, opening] = [mine, settings.zone, true];
    try {
      const opened = await openWebcam({ subject: 'pair', device: mine.camera, mirror: mine.mirror, zone, rate });
      if (asked !== mine) return opened.close();
      [webcam, failure] = [opened, undefined];
      // A hidden page is no fault.
      opened.onInterrupt((error) => webcam === opened && !globalThis.document?.hidden && note(error));
      opened.onError((error) => webcam === opened && fail(error));
    } catch (error) {
      if (asked === mine) fail(error);
    } finally {
      opening = false;
    }
  }

  function tend(open: Webcam, seconds: number, settings: Settings, rate: number): void {
    if (zone !== settings.zone) open.zone = zone = settings.zone;
    if (open.rate !== rate) open.rate = rate;
    held = open.interruption ? 0 : held + seconds;
    if (held < WAIT.held || logged.size === 0) return;
    wait = 0;
    logged.clear();
  }

  return {
    video,
    webcam: () => webcam,
    problem: () => failure ?? webcam?.interruption?.message,
    /** With no rate, the camera is off. */
    step(seconds: number, settings: Settings, rate: number | undefined) {
      if (asked && (!rate || asked.camera !== settings.camera || asked.mirror !== settings.mirror)) close();
      if (!rate) return;
      untilRetry -= seconds;
      if (webcam) tend(webcam, seconds, settings, rate);
      else if (!opening && untilRetry <= 0) void open(settings, rate);
      video.value = webcam?.interruption ? undefined : webcam?.video;
    },
    close,
  };
}
