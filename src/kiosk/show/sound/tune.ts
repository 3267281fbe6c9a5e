// An endless waltz for a thumb piano. Each strain makes up a motif, says it three times over changing chords, and comes
// home. The melody keeps to a pentatonic scale, so nothing clashes with it or with the chimes, which are in C too.

export interface TuneNote {
  /** Above middle C. */
  readonly semitones: number;
  readonly volume: number;
}

export const BEAT_SECONDS = 0.44;
const BEATS = 3;
/** Each chord lasts two bars: its bass, and the two notes that answer that. */
const [C, A_MINOR, F, G] = [
  [-12, 4, 7],
  [-15, 0, 4],
  [-7, 0, 9],
  [-5, 2, 7],
];
const STRAINS = [
  [C, A_MINOR, G, C],
  [C, F, G, C],
  [A_MINOR, F, G, C],
];
const SCALE = [7, 9, 12, 14, 16, 19, 21, 24];
const HOME = SCALE.indexOf(12);
const RHYTHMS = ['x.xx..', 'xxxx..', 'x..xxx', 'x.xx.x', 'xx.x..'];
/** The melody sits out one strain in so many. Staff hear this all day. */
const REST_EVERY = 3;

/** Yields the notes of each beat. */
export function* tune(random: () => number): Generator<TuneNote[], never> {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  for (let strain = 1; ; strain++) {
    const rhythm = pick(RHYTHMS);
    const motif = [...rhythm].map(() => pick([-1, -1, 1, 1, 2]));
    for (const [place, chord] of pick(STRAINS).entries()) {
      const last = place === 3;
      const inChord = SCALE.flatMap((note, i) => (chord.some((other) => (note - other) % 12 === 0) ? i : []));
      let degree = last ? HOME + 2 : pick(inChord);
      for (let beat = 0; beat < 2 * BEATS; beat++) {
        const notes = [{ semitones: chord[beat % BEATS], volume: beat % BEATS === 0 ? 0.8 : 0.35 }];
        if (strain % REST_EVERY !== 0 && (last ? 'x.xx..' : rhythm)[beat] === 'x') {
          notes.push({ semitones: SCALE[degree], volume: beat === 0 ? 0.85 : 0.65 });
          const next = degree + (last ? -1 : motif[beat]);
          degree = next in SCALE ? next : degree - motif[beat];
        }
        yield notes;
      }
    }
  }
}
