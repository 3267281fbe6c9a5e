/** A shorter wait shows no ring, so that nobody is hurried. */
const SHOWN_SECONDS = 5;

/** How long a scene waits for a visitor who does nothing, before it goes on by itself. */
export function createPatience(limit: () => number, goOn: () => void) {
  let waited = 0;
  return {
    renew() {
      waited = 0;
    },
    progress: () => Math.max(0, 1 - (limit() - waited) / Math.min(SHOWN_SECONDS, limit())),
    step(seconds: number) {
      waited += seconds;
      if (waited >= limit()) goOn();
    },
  };
}
