// biome-ignore format: the right half of an outline, from the crown to the crotch
const HALF = [
  [0, 0], [35, 15], [40, 55], [20, 90], [150, 110], [150, 145], [50, 150], [50, 230], [80, 380], [35, 385], [0, 260],
];

/** One closed stroke with a head, two arms and two legs, away from the origin. */
export const GINGERBREAD = [
  [
    ...HALF,
    ...HALF.map(([x, y]) => [-x, y])
      .reverse()
      .slice(1),
  ].map(([x, y]) => [x + 500, y + 100]),
];
