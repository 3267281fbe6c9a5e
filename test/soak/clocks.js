// The two ways in which the soak's time passes. `pass` resolves to the seconds that did.
const DISK_MILLISECONDS = 20_000;

async function stored(isDone) {
  const end = performance.now() + DISK_MILLISECONDS;
  while (!isDone() && performance.now() < end) await new Promise((resolve) => setTimeout(resolve, 1));
}

/** As fast as the machine can, and with a frame only when one is asked for. */
export const simulatedClock = {
  async pass(seconds, longestStep) {
    await window.pass(seconds, { step: seconds / Math.ceil(seconds / longestStep), draws: false });
    return seconds;
  },
  draw: () => window.kiosk.draw(),
  stored,
};

/** By the wall, with every frame drawn. */
export const realClock = {
  async pass(seconds) {
    let passed = 0;
    for (let last = performance.now(); passed < seconds; ) {
      await new Promise(requestAnimationFrame);
      const step = Math.min(1, (performance.now() - last) / 1000) || 1e-3;
      last = performance.now();
      await window.pass(step, { step });
      passed += step;
    }
    return passed;
  },
  draw() {},
  stored,
};
