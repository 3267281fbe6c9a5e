// Where a player's view is drawn. Two things move it. Ticks do at known times: `moveTo` glides from one to the next,
// and any other change jumps at its tick. The host does once a frame, and what it has done is spread over the rows
// since its last frame. So each row is what would have been drawn at its time, whatever the host's frame rate was.
import type { Figure } from '../../player/figure.ts';
import { ROOT, ROUNDING } from './recording.ts';
import { addRow, createTape, placeOf, timeOf } from './tape.ts';

/** Places among `ROOT`. */
const [ROTATION, SCALE_X, SCALE_Y, HEIGHT] = [2, 4, 5, 8];
/** A host that moves a creature by more of its heights than this in a frame has put it somewhere else. */
const TELEPORT = 3;

export function createRootTape(figure: Figure, start: number, keptSeconds: number) {
  const { view, placement, core } = figure;
  const tape = createTape(1 + ROOT.length, keptSeconds);
  /** The view as it is, the newest row, and what the host has done that no row has yet. */
  const [seen, newest, owed] = [0, 1, 2].map(() => new Float64Array(ROOT.length));
  let between = core.world.clock.between;
  let ticking = false;
  /** The last rows of the frame before, and of the newest. */
  let [settled, frameEnd] = [0, 0];

  function look({ x, y }: { x: number; y: number }): void {
    const { rotation, skew, scale, pivot } = view;
    const { skin, facing } = figure.anatomy();
    seen[0] = x;
    seen[1] = y;
    seen[2] = rotation + skew.y;
    seen[3] = skew.x + skew.y;
    seen[4] = scale.x;
    seen[5] = scale.y;
    seen[6] = pivot.x;
    seen[7] = pivot.y;
    seen[8] = skin.height * figure.scale().y;
    seen[9] = Math.sign(facing * figure.scale().x);
    seen[10] = figure.settings.height ?? skin.height;
    seen[11] = figure.settings.maxWidth;
    for (let i = 0; i < seen.length; i++) if (!Number.isFinite(seen[i])) seen[i] = newest[i];
  }

  function write(time: number): void {
    for (let i = 0; i < seen.length; i++) newest[i] = seen[i] - owed[i];
    const at = addRow(tape, time);
    tape.values.set(newest, at + 1);
  }

  /** Whatever has changed since the newest row was a tick's doing, or else the host's. */
  function catchUp(): void {
    look(placement.at(between));
    let changed = false;
    for (let i = 0; i < seen.length; i++)
      if (ticking) changed ||= Math.abs(seen[i] - owed[i] - newest[i]) > ROUNDING;
      else owed[i] = seen[i] - newest[i];
    if (changed) write(timeOf(tape, tape.end - 1));
    ticking = false;
  }

  /** No frame may be drawn halfway through a flip, an angle that wraps round, or a teleport. */
  function jumps(i: number): boolean {
    if (i < ROTATION) return owed[0] ** 2 + owed[1] ** 2 > (TELEPORT * seen[HEIGHT] * seen[SCALE_Y]) ** 2;
    if (i === SCALE_X || i === SCALE_Y) return seen[i] * newest[i] < 0;
    if (i < SCALE_X) return Math.abs(owed[i]) > Math.PI / 2;
    return i >= HEIGHT && Math.abs(owed[i]) > ROUNDING;
  }

  function drawn(): void {
    look(view.position);
    for (let i = 0; i < seen.length; i++) owed[i] = seen[i] - newest[i];
    const first = Math.max(settled, tape.first);
    const from = timeOf(tape, first);
    const time = timeOf(tape, tape.end - 1);
    let jumped = false;
    for (let i = 0; i < seen.length; i++) {
      if (jumps(i)) jumped = true;
      else if (owed[i] !== 0)
        for (let row = first; row < tape.end; row++)
          tape.values[placeOf(tape, row) + 1 + i] +=
            owed[i] * (time > from ? (timeOf(tape, row) - from) / (time - from) : 1);
    }
    owed.fill(0);
    if (jumped) write(time);
    else newest.set(seen);
  }

  look(view.position);
  write(start);
  return {
    tape,
    /** It has stood still until this time. */
    hold(time: number) {
      catchUp();
      write(time);
      frameEnd = tape.end - 1;
    },
    /** Before any system of the tick. */
    beginTick(time: number) {
      catchUp();
      look(placement.at(1));
      write(time);
      between = 0;
      ticking = true;
    },
    endFrame(time: number) {
      catchUp();
      between = core.world.clock.between;
      if (time > timeOf(tape, tape.end - 1) + ROUNDING) {
        look(placement.at(between));
        write(time);
      }
      if (time > timeOf(tape, Math.max(frameEnd, tape.first)) + ROUNDING) settled = frameEnd;
      drawn();
      frameEnd = tape.end - 1;
    },
    /** The host may have moved the view since its `advance`. */
    drawn,
  };
}
