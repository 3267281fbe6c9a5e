import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSettings, DEFAULT_SETTINGS } from '../../../../src/kiosk/keep/settings.ts';
import { draggedZone } from '../../../../src/kiosk/operator/drag-zone.ts';

test('whatever is dragged, the zone is one that the settings take', () => {
  const far = fc.double({ min: -2, max: 2, noNaN: true });
  const grip = fc.oneof(
    fc.constant({}),
    fc.record({ across: fc.constantFrom('left', 'right'), down: fc.constantFrom('top', 'bottom') }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(grip, fc.tuple(far, far))), (drags) => {
      const zone = drags.reduce((before, drag) => draggedZone(before, ...drag), DEFAULT_SETTINGS.zone);
      expect(checkSettings({ zone }).faults).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
