// The clock, the stars, the talents and the result.
import { EASEL, STARS } from '../rules/level.ts';
import type { Race } from '../rules/race.ts';
import type { Talents } from '../rules/talents.ts';
import { loadBestTime, saveBestTime } from './best-time.ts';
import { element, say } from './page.ts';

export function showTalents(talents: Talents): void {
  for (const [role, level] of Object.entries(talents)) {
    element(role).dataset.level = String(level);
    element(role).ariaLabel = `${level} of 3`;
  }
}

export function createScore() {
  let best = loadBestTime();
  return {
    show({ seconds, taken, runner }: Race) {
      say('time', seconds.toFixed(1));
      say('stars', String(taken.size));
      say('best', best < Infinity ? `best ${best.toFixed(1)}` : '');
      element('keys').hidden = seconds > 4;
      element('remodel').classList.toggle('beckons', Math.abs(runner.x - EASEL) < 600);
    },
    finish({ seconds, taken }: Race) {
      const verdict = seconds < best ? 'Your best yet!' : `Your best is ${best.toFixed(2)}.`;
      say('result', `${seconds.toFixed(2)} s`);
      say('verdict', `${taken.size} of ${STARS.length} stars. ${verdict}`);
      if (seconds >= best) return;
      best = seconds;
      saveBestTime(best);
    },
  };
}
