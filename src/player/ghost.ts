import { mat2d } from 'gl-matrix';
import { clamp } from '../../systems/kinematics/scalar.ts';
import { render } from '../../systems/schedule.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { checkRecording } from '../sources/gameplay/check-recording.ts';
import { type RecordedEvent, type Recording, ROOT, ROUNDING, sampleAt } from '../sources/gameplay/recording.ts';
import type { Display, HostNode } from './display.ts';
import { drawnPlace } from './drawn-pose.ts';
import { MAIN, savedBody } from './embody.ts';
import { createCast } from './ghost-cast.ts';
import { scaleToFit } from './ghost-stand-in.ts';
import { matrixOfNode, newAffine } from './placement.ts';
import { LONGEST_STEP } from './player.ts';
import type { JointName, PlayerBody, PlayerOptions, Point } from './player-api.ts';

export interface GhostOptions extends Pick<PlayerOptions, 'ticker'> {
  /** Which of the recording's subjects. Default 0. */
  subject?: number;
  /** Another creature to play the run, fitted to the player's `height` and `maxWidth`. Default: the bodies that were recorded. */
  body?: PlayerBody;
  /** Default false: it stays in its last pose. */
  loop?: boolean;
}

/** A replay of one subject. `Node` is the host's PixiJS `Container`. */
export interface Ghost<Node = unknown> {
  /** Put it in the parent that the subject had. The ghost moves, turns and scales it; tint and alpha are the host's. */
  readonly view: Node;
  readonly time: number;
  readonly seconds: number;
  /** It has reached the end, and doesn't loop. */
  readonly finished: boolean;
  /** A step counts as 0 to 0.25 seconds. */
  advance(seconds: number): void;
  /** It tells of no events on the way. */
  seek(seconds: number): void;
  /** Where a joint is drawn now, in the view's parent. Undefined at a time when the subject was not there. */
  joint(joint: JointName): Point | undefined;
  /** The subject's events and the marks, within `advance`. Returns a function that stops it. */
  onEvent(listener: (event: RecordedEvent) => void): () => void;
  /** Frees all that it made. Any later use throws. */
  destroy(): void;
}

export function ghostOn<Node extends HostNode>(
  display: Display<Node>,
  recording: Recording,
  options: GhostOptions = {},
): Ghost<Node> {
  checkRecording(recording);
  checkOptions(options);
  const { subject = 0, body, loop = false, ticker } = options;
  const { bodies, root } = recording.subjects[subject] ?? {};
  if (!bodies?.some(({ order }) => order === 0))
    throw badArgument('subject', 'must be the index of one that is in the recording');
  checkFlag('loop', loop);
  if (ticker !== undefined && typeof ticker?.add !== 'function') throw badArgument('ticker', 'must be a PixiJS ticker');
  const cast = createCast({ bodies, root }, body === undefined ? undefined : savedBody(body));
  const { world, present } = cast.core;
  const { seconds } = recording;
  const events = recording.events.filter((event) => (event.subject ?? subject) === subject);
  const listeners = new Set<(event: RecordedEvent) => void>();
  const view = display.container();
  const fitted = display.puppets(world, { shadow: false });
  view.addChild(fitted as never);
  const at = new Float64Array(ROOT.length);
  let time = 0;
  /** The index of the next event to tell of. */
  let told = 0;
  let destroyed = false;

  function show(): void {
    fitted.visible = cast.show(time);
    const { skin, floor, facing } = cast.anatomy();
    const source = cast.source();
    if (root) {
      sampleAt(root, ROOT, time, at);
      view.position.set(at[0], at[1]);
      view.rotation = at[2];
      view.skew.set(at[3], 0);
      view.scale.set(at[4], at[5]);
      view.pivot.set(at[6], at[7]);
    } else view.position.set(source.floor.x, source.floor.y);
    const scale = root ? scaleToFit(skin, at) : source.skin.height / skin.height;
    fitted.pivot.set(floor.x, floor.y);
    fitted.scale.set(scale * facing * (root ? Math.sign(at[9]) : source.facing), scale);
    render(world);
  }

  function tell(until: number): void {
    while (!destroyed && events[told]?.time <= until + ROUNDING) {
      const event = events[told++];
      for (const listener of [...listeners]) listener(event);
    }
  }

  function isGone(): boolean {
    if (view.destroyed) ghost.destroy();
    return destroyed;
  }
  function alive(): void {
    if (isGone()) throw new AniMeshError('gone', 'The ghost has been destroyed, and can no longer be used');
  }
  function onTicker(): void {
    if (ticker && !isGone()) ghost.advance(ticker.deltaMS / 1000);
  }

  const ghost: Ghost<Node> = {
    view,
    seconds,
    get time() {
      return time;
    },
    get finished() {
      return !loop && time > seconds - ROUNDING;
    },
    advance(step) {
      alive();
      if (typeof step !== 'number' || Number.isNaN(step)) checkNumber('seconds', step);
      const next = time + clamp(step, 0, LONGEST_STEP);
      const wraps = loop && seconds > 0 && next > seconds + ROUNDING;
      time = wraps ? next % seconds : Math.min(next, seconds);
      show();
      if (wraps) {
        tell(Infinity);
        told = 0;
      }
      tell(time);
    },
    seek(to) {
      alive();
      checkNumber('seconds', to);
      time = clamp(to, 0, seconds);
      told = events.filter((event) => event.time < time - ROUNDING).length;
      show();
    },
    joint(joint) {
      alive();
      const anatomy = cast.anatomy();
      const puppet = fitted.visible ? present.get(MAIN)?.entity : undefined;
      const matrix = matrixOfNode(newAffine(), view, view.position.x, view.position.y);
      mat2d.multiply(matrix, matrix, matrixOfNode(newAffine(), fitted, 0, 0));
      return puppet === undefined ? undefined : drawnPlace({ world, puppet, anatomy, matrix }, joint);
    },
    onEvent(listener) {
      alive();
      if (typeof listener !== 'function') throw badArgument('listener', 'must be a function');
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    destroy() {
      if (destroyed) return;
      destroyed = true;
      ticker?.remove(onTicker);
      listeners.clear();
      for (const node of [fitted, view]) if (!node.destroyed) node.destroy();
    },
  };
  show();
  ticker?.add(onTicker);
  return ghost;
}
