import { entities, floats, values } from './store.ts';

/** On every puppet entity: what it rides on, and what rides on it. */
export const createAttachment = () => ({
  /** A puppet's entity, or 0. */
  carrier: entities(),
  /** The carrier's joint, and the one that turns the bone which ends there. */
  joint: entities(),
  driver: entities(),
  /** As in `AttachmentState`. */
  anchor: floats(3),
  turn: floats(4),
  /** The turn that the carrier gives it in this tick. */
  carried: floats(4),
  riders: values<readonly number[]>(),
});
