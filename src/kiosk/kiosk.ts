// The kiosk without its frame loop: its parts, their order in a frame, and their recovery from any fault.
import { signal } from '@preact/signals';
import { openKeeper } from './keep/keeper.ts';
import { mountOperator } from './operator/operator.tsx';
import { buildParts, type OpenWebcam, type Parts } from './parts.ts';
import type { People } from './people/people-api.ts';
import { createRemedies } from './remedies.ts';

export interface Surroundings {
  /** Milliseconds since 1970. */
  now(): number;
  readonly openWebcam: OpenWebcam;
  reload(): void;
}

/** How long it waits after parts could not be built, as while the graphics driver restarts. */
const RETRY_SECONDS = 5;
/** Behind the operator's panel a visit stands still, or the operator would be taken for a visitor. These run to their end. */
const UNSTOPPABLE = ['record', 'join'];

export type Kiosk = Awaited<ReturnType<typeof startKiosk>>;

export async function startKiosk(host: HTMLElement, { now, openWebcam, reload }: Surroundings) {
  const keeper = await openKeeper({ now });
  const remedyAt = createRemedies();
  const running = new AbortController();
  const watchers = signal<People | undefined>(undefined);
  // It is none of the parts, since the log is needed most when they fail.
  const operator = mountOperator(host, { keeper, people: watchers });
  let parts: Parts | undefined;
  let [elapsed, retryAt, owesReload] = [0, Infinity, false];

  function setParts(next: Parts | undefined): void {
    parts?.dispose();
    [parts, watchers.value] = [next, next?.people];
  }

  async function rebuild(): Promise<void> {
    setParts(undefined);
    retryAt = Infinity;
    try {
      setParts(await buildParts(host, keeper, openWebcam));
      if (running.signal.aborted) setParts(undefined);
      else delete host.dataset.curtain;
    } catch (error) {
      retryAt = elapsed + RETRY_SECONDS;
      host.dataset.curtain = keeper.texts.peek().closed;
      fail(error);
    }
  }

  function fail(error: unknown): void {
    keeper.log(error);
    const remedy = remedyAt(elapsed);
    if (remedy === 'reload') {
      keeper.log('The faults went on, so the page is loaded anew');
      setParts(undefined);
      [owesReload, retryAt] = [true, Infinity];
    } else if (remedy === 'rebuild' && parts) {
      keeper.log('After a run of faults, the show was started anew');
      void rebuild();
    }
  }

  /** The log is stored first, since it says why. */
  async function reloadOnce(): Promise<void> {
    owesReload = false;
    await keeper.office.flush();
    reload();
  }

  function guarded(work: (parts: Parts) => void): void {
    try {
      if (parts) work(parts);
    } catch (error) {
      fail(error);
    }
  }

  const listening = { signal: running.signal };
  window.addEventListener('error', ({ error, message }) => fail(error ?? message), listening);
  window.addEventListener('unhandledrejection', ({ reason }) => fail(reason), listening);
  await rebuild();

  return {
    keeper,
    /** Undefined while they are being built anew. */
    get parts() {
      return parts;
    },
    /** Nobody would notice if the page were loaded anew. */
    get idle() {
      if (running.signal.aborted || operator.isOpen.value) return false;
      return !parts || ['attract', 'closed'].includes(parts.visits.scene.value);
    },
    step(seconds: number) {
      if (running.signal.aborted) return;
      elapsed += seconds;
      if (owesReload && !operator.isOpen.value) void reloadOnce();
      if (elapsed >= retryAt) void rebuild();
      guarded(({ people, visits, show }) => {
        keeper.step();
        const open = keeper.isOpenAt(now());
        // Closing time lets the last visitor finish.
        if (open || visits.scene.value === 'attract') visits.open = open;
        people.watching = visits.open || operator.isOpen.value;
        people.step(seconds);
        if (!operator.isOpen.value || UNSTOPPABLE.includes(visits.scene.value)) visits.step(seconds);
        show.step(seconds);
        if (document.body.dataset.scene !== visits.scene.value) document.body.dataset.scene = visits.scene.value;
      });
    },
    draw: () => guarded(({ show }) => show.draw()),
    dispose() {
      running.abort();
      operator.dispose();
      setParts(undefined);
      keeper.dispose();
    },
  };
}
