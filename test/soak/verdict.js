const MOST_GROWTH = 0.05;
/** Until so many have come, V8 is still compiling the kiosk, which adds a tenth to the heap. */
const WARM_VISITORS = 80;
const MEMORIES = { heap: 'The heap', data: 'The heap without compiled code', tracker: "The tracker's memory" };
const COUNTS = { gl: 'GL objects', entities: 'Entities', sounds: 'Sounds' };

export const growthOf = (rows, key) => rows.at(-1)[key] / rows[0][key] - 1;

/** What is wrong with a run, a line each. A row is a census, with the tallies of visitors until then. */
export function complaintsAbout(rows) {
  const [first, last] = [rows[0], rows.at(-1)];
  const counts = (key) => key in first && !(key === 'heap' && first.visitors < WARM_VISITORS);
  const grown = Object.keys(MEMORIES).filter((key) => counts(key) && !(growthOf(rows, key) <= MOST_GROWTH));
  return [
    ...grown.map((key) => `${MEMORIES[key]} grew by ${(100 * growthOf(rows, key)).toFixed(1)}%`),
    ...Object.entries(COUNTS).map(([key, name]) => {
      if (!(first[key] > 0)) return `${name} were not counted`;
      return last[key] > first[key] && `${name} grew from ${first[key]} to ${last[key]}`;
    }),
    (last.joined === 0 || last.joined < last.stayed) && `Of ${last.stayed} who stayed, ${last.joined} joined`,
    last.kept < last.joined && `Of ${last.joined} who joined, ${last.kept} are in the gallery`,
    last.tracked === first.tracked && 'Nobody performed by camera after the first census',
    last.notes === first.notes && 'No sound was played after the first census',
    ...last.faults.map((fault) => `A fault: ${fault}`),
  ].filter(Boolean);
}
