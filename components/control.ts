import { values } from './store.ts';
import type { Machine } from './values/machine.ts';

/** On a puppet entity: how far its controller has got, if it has ever had one. It is not in the history. */
export const createControl = () => ({
  machine: values<Machine | undefined>(),
  /** The puppet has been through a tick, so there is a motion to fade from. */
  seen: values<boolean | undefined>(),
  /** The machine stands still, and the timeline shows. */
  stopped: values<boolean | undefined>(),
});
