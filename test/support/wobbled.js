/** The same doodle by another hand: slow waves that change its shape, and a tremor. */
export const wobbled = (strokes, seed) =>
  strokes.map((stroke) =>
    stroke.map(([x, y], i) => [
      x + 10 * Math.sin(y / 45 + 1.7 * seed) + Math.sin(i * 2.3 + seed),
      y + 10 * Math.sin(x / 55 + 2.9 * seed) + Math.sin(i * 3.7 + seed),
    ]),
  );
