import { computed, signal } from '@preact/signals';
import type { Source } from '../../components/values/source.ts';
import { openSocketSource, type SocketSource } from '../sources/socket.ts';
import type { Webcam, WebcamSubject } from '../sources/webcam/index.ts';
import type { Context } from './context.ts';
import type { Takes } from './takes.ts';

export type OpenWebcam = (options: { subject: WebcamSubject }) => Promise<Webcam>;

/** Where the editor's performers come from: the webcam, or in its place another tracker on a socket. */
export function createCamera(context: Context, takes: Takes, openWebcam: OpenWebcam) {
  const status = signal<'off' | 'starting' | 'on'>('off');
  const webcam = signal<Webcam | undefined>(undefined);
  const socket = signal<SocketSource | undefined>(undefined);
  const subject = signal<WebcamSubject>('body');
  /** Why nobody can be seen for now. It mends by itself. */
  const interruption = signal<string | undefined>(undefined);
  const dropped = signal(0);
  let attempt = 0;

  /** A take that is under way is kept up to here. */
  const keepTake = () => takes.byPointer() || takes.stop();

  function turnOff(): void {
    attempt++;
    keepTake();
    webcam.value?.close();
    socket.value?.close();
    [webcam.value, socket.value, interruption.value] = [undefined, undefined, undefined];
    status.value = 'off';
  }

  const fail = (error: unknown) => {
    turnOff();
    context.report(error);
  };

  async function start<Device extends { close(): void }>(open: () => Promise<Device>, use: (device: Device) => void) {
    turnOff();
    const mine = attempt;
    status.value = 'starting';
    try {
      const device = await open();
      // It was turned off again while it started.
      if (mine !== attempt) return device.close();
      use(device);
      status.value = 'on';
    } catch (error) {
      if (mine === attempt) fail(error);
    }
  }

  return {
    status,
    webcam,
    socket,
    interruption,
    dropped,
    subject: computed(() => subject.value),
    showsVideo: signal(true),
    /** One for each performer. */
    sources: computed((): readonly Source[] => {
      const device = webcam.value;
      if (!device) return socket.value ? [socket.value] : [];
      return { body: [device.body], pair: [device.body, device.partner], hands: [device.hands] }[subject.value];
    }),
    turnOff,
    turnOn: () =>
      start(
        () => openWebcam({ subject: subject.value }),
        (opened) => {
          opened.subject = subject.value;
          opened.onError(fail);
          opened.onInterrupt(keepTake);
          webcam.value = opened;
        },
      ),
    connect: (address: string) =>
      start(
        () => openSocketSource(address),
        (opened) => {
          socket.value = opened;
        },
      ),
    setSubject(wanted: WebcamSubject) {
      keepTake();
      subject.value = wanted;
      if (webcam.value) webcam.value.subject = wanted;
    },
    step() {
      const lost = socket.value?.connected === false;
      if (lost && !interruption.value) keepTake();
      interruption.value = lost
        ? 'The tracker has gone. Waiting for it to come back…'
        : webcam.value?.interruption?.message;
      dropped.value = socket.value?.dropped ?? 0;
    },
  };
}

export type Camera = ReturnType<typeof createCamera>;
