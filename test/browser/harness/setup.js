import { ensureChromium } from './chromium.js';

/** Runs once before the browser tests, so that an install doesn't count against a test's time. */
export function setup() {
  process.env.CHROMIUM = ensureChromium();
}
