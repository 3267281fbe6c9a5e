// The page is the studio, or with `?kiosk` the kiosk. Neither loads the other's code.
import type { Stage } from './stage/stage.ts';

declare global {
  interface Window {
    /** For scripting from the console. */
    animesh: { readonly stage: Stage };
  }
}

if (new URLSearchParams(location.search).has('kiosk')) await import('./kiosk/main.ts');
else await import('./studio/main.ts');
