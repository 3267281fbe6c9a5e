// A source for trackers in other programs.
// docs/reference/tracking.md has the protocol.
import type { Source, SourceDescription } from '../../components/values/source.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument, messageOf } from '../errors.ts';
import { createSource, type PushedSource } from './create-source.ts';
import { type Line, openLine, type WebSocketClass } from './socket-line.ts';
import { isDescription, parseMessage, readDescription, readFrame } from './socket-message.ts';

export interface SocketSource extends Source {
  /** How many malformed messages it has passed over. */
  readonly dropped: number;
  /** What was wrong with the last of them. */
  readonly lastProblem: string | undefined;
  /** False while it is reconnecting, and once it is closed. */
  readonly connected: boolean;
  close(): void;
}

export interface SocketOptions {
  /** Gives up opening, and rejects with the signal's reason. An open source is ended by `close`. */
  readonly signal?: AbortSignal;
  /** How long the tracker may take to answer and to describe its skeleton. Default 5, and at most 3,600. */
  readonly timeoutSeconds?: number;
  /** Default: the global one, which Node has from version 22 on. */
  readonly WebSocket?: WebSocketClass;
}

/** A tracker that has sent no frame for this long sees nobody. */
const STALE_SECONDS = 1;

const now = (): number => performance.now() / 1000;

/**
 * Connects to a tracker, and resolves once that has described its skeleton. From then on it reconnects by itself.
 *
 * @example
 * const source = await openSocketSource('ws://127.0.0.1:8765');
 * puppet.perform(source);
 */
export async function openSocketSource(address: string | URL, options: SocketOptions = {}): Promise<SocketSource> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'ws:' && url?.protocol !== 'wss:')
    throw badArgument('address', `must start with ws:// or wss://, but is ${JSON.stringify(String(address))}`);
  if (typeof options !== 'object' || !options) throw badArgument('options', 'must be an object');
  const { signal, timeoutSeconds = 5, WebSocket: Socket = globalThis.WebSocket } = options;
  checkNumber('timeoutSeconds', timeoutSeconds, 0, 3600);
  if (typeof Socket !== 'function')
    throw badArgument('WebSocket', "must be a WebSocket class. Before Node 22, pass the ws package's");
  signal?.throwIfAborted();

  return new Promise((resolve, reject) => {
    let line: Line | undefined;
    let source: PushedSource | undefined;
    let [yUp, fits, dropped, arrival] = [false, true, 0, -Infinity];
    let lastProblem: string | undefined;

    const stopWaiting = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    };
    const giveUp = (error: unknown) => {
      stopWaiting();
      line?.close();
      reject(error);
    };
    const abort = () => giveUp(signal?.reason);
    const fail = (what: string, cause?: unknown) =>
      giveUp(new AniMeshError('socket', `The tracker at ${url.host} ${what}`, { cause }));
    const timeOut = () => {
      const hint = lastProblem ? `: ${lastProblem}` : '';
      fail(line?.connected ? `described no skeleton within ${timeoutSeconds} s${hint}` : 'does not answer');
    };
    const timer = setTimeout(timeOut, 1000 * timeoutSeconds);
    signal?.addEventListener('abort', abort);

    function begin(description: SourceDescription): void {
      source = createSource(description);
      const { push, latest, ...traits } = source;
      stopWaiting();
      resolve({
        ...traits,
        latest: () => (line?.connected && now() - arrival < STALE_SECONDS ? latest() : null),
        get dropped() {
          return dropped;
        },
        get lastProblem() {
          return lastProblem;
        },
        get connected() {
          return line?.connected ?? false;
        },
        close: () => line?.close(),
      });
    }

    function message(data: unknown): void {
      let describes = false;
      try {
        const parsed = parseMessage(data);
        if (isDescription(parsed)) {
          describes = true;
          const read = readDescription(parsed);
          if (!source) begin(read.description);
          [yUp, fits] = [read.yUp, treeOf(read.description) === treeOf(source)];
          if (!fits) throw badArgument('description', CHANGED);
          return;
        }
        if (!source) throw badArgument('frame', 'came before the description');
        if (!fits) throw badArgument('description', CHANGED);
        source.push(parsed && readFrame(parsed, yUp, now()));
        arrival = now();
        line?.trust();
      } catch (error) {
        dropped++;
        lastProblem = messageOf(error);
        if (describes && !source) fail(`described a bad skeleton: ${lastProblem}`, error);
      }
    }

    const lost = () => (source ? source.push(null) : fail('does not answer, or hung up before describing a skeleton'));
    try {
      line = openLine(Socket, url.href, timeoutSeconds, { message, lost });
    } catch (error) {
      // A browser refuses ws: on an https page, for one.
      fail(`can't be reached: ${messageOf(error)}`, error);
    }
  });
}

const CHANGED = 'has other joints than at first. Open the source anew';

const treeOf = (description?: SourceDescription): string =>
  JSON.stringify(description?.joints.map(({ name, parent }) => [name, parent]));
