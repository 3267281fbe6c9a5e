import type { MotionEventSettings } from '../../../components/values/sound.ts';
import { checkFlag, checkOptions } from '../../check-values.ts';
import { commit } from '../core.ts';
import type { Editing } from '../editing.ts';

export interface EventEdits {
  /** Which events its motion gives, and so which sounds. None, until they are asked for. */
  motionEvents(): MotionEventSettings;
  setMotionEvents(wanted: Partial<MotionEventSettings>): void;
}

export function eventEdits({ core, id, state }: Editing): EventEdits {
  const motionEvents = () => ({ steps: false, whooshes: false, ...state().motionEvents });
  return {
    motionEvents,
    setMotionEvents(wanted) {
      checkOptions(wanted);
      const old = motionEvents();
      const { steps = old.steps, whooshes = old.whooshes } = wanted;
      checkFlag('steps', steps);
      checkFlag('whooshes', whooshes);
      if (steps === old.steps && whooshes === old.whooshes) return;
      commit(core, id, { ...state(), motionEvents: steps || whooshes ? { steps, whooshes } : undefined });
    },
  };
}
