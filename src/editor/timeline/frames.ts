/** The timeline's grid: every second tick of the stage. */
const FRAMES_PER_SECOND = 30;
export const FRAME = 1 / FRAMES_PER_SECOND;

export const frameOf = (time: number): number => Math.round(time * FRAMES_PER_SECOND);
export const onFrame = (time: number): number => frameOf(time) / FRAMES_PER_SECOND || 0;

/** Times that differ by rounding alone are one time. */
export const sameTime = (a: number, b: number): boolean => Math.abs(a - b) < 1e-4;

export const secondsInWords = (time: number): string => `${Number(time.toFixed(2)) || 0} s`;

/** Each step of the ruler's numbers, in frames, with the step of the small ticks between them. */
// biome-ignore format: a table
const STEPS = [[1, 1], [3, 1], [6, 1], [15, 3], [30, 3], [60, 15], [150, 30], [300, 60], [900, 150], [1800, 300], [9000, 1800]];
/** A number needs this many pixels. */
const NUMBER_PIXELS = 52;

/** The ruler's marks between two times, at this many pixels a second. */
export function ticksBetween(from: number, to: number, zoom: number): { time: number; numbered: boolean }[] {
  const [large, small] = STEPS.find(([frames]) => frames * FRAME * zoom >= NUMBER_PIXELS) ?? STEPS[STEPS.length - 1];
  const ticks = [];
  for (let frame = small * Math.ceil(from / FRAME / small); frame * FRAME <= to; frame += small)
    ticks.push({ time: frame / FRAMES_PER_SECOND || 0, numbered: frame % large === 0 });
  return ticks;
}
