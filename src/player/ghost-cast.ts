// Who is in a ghost's world at a time, and in which pose.
import { TICKS_PER_SECOND, type World } from '../../components/world.ts';
import { copyFloats } from '../../systems/kinematics/packed.ts';
import { skinning } from '../../systems/skinning/skinning.ts';
import { frameOf, type RecordedBody, type RecordedSubject, ROUNDING } from '../sources/gameplay/recording.ts';
import { applyState, createCore, presentPuppet } from '../stage/core.ts';
import type { SavedPuppet } from '../stage/saved-puppet.ts';
import { createRetargetCache } from '../stage/spawn-tracks.ts';
import { anatomyOf } from './anatomy.ts';
import { MAIN, mainStateOf } from './embody.ts';
import { standInFor } from './ghost-stand-in.ts';

/** After a seek, another body's feet have found the ground in this many ticks. */
const SETTLING_TICKS = 8;

/** A channel that the clip lacks stays as it was spawned. */
function copyPose(world: World, puppet: number, { clip, look, paints }: RecordedBody, frame: number): void {
  const { Rig, Pose, Morphing, Look } = world.components;
  const joints = Rig.joints[puppet];
  for (let i = 0; i < joints.length; i++) {
    const { rotation, translation, scale } = clip.channels[i];
    if (rotation) copyFloats(Pose.localRotation, 4 * joints[i], rotation, 4 * frame, 4);
    if (translation) copyFloats(Pose.localTranslation, 3 * joints[i], translation, 3 * frame, 3);
    if (scale) copyFloats(Pose.localScale, 3 * joints[i], scale, 3 * frame, 3);
  }
  for (let i = 0; clip.morphs && i < clip.morphs.length; i++)
    Morphing.weights[puppet][i] = clip.morphs[i].weights[frame];
  copyFloats(Look.tint, 4 * puppet, look, 5 * frame, 4);
  Look.paint[puppet] = paints[look[5 * frame + 4]];
}

/** With a `standIn`, that plays the subject's own bodies, and their riders are left out. */
export function createCast({ bodies, root }: RecordedSubject, standIn: SavedPuppet | undefined) {
  const core = createCore(createRetargetCache());
  const { world } = core;
  const { clock } = world;
  const parts = bodies.filter(({ order }) => !standIn || order === 0);
  const shown = new Set<RecordedBody>();
  const other = standIn && anatomyOf(mainStateOf(standIn));
  const ownBodies = parts.filter(({ order }) => order === 0);
  let [lead] = ownBodies;
  let source = anatomyOf(lead);
  let pose = copyPoses;
  let posedTick = NaN;

  function copyPoses(): void {
    for (const body of shown)
      copyPose(world, presentPuppet(core, MAIN + body.order).entity, body, frameOf(body, clock.seconds));
    skinning(world);
  }

  function recast(body: RecordedBody, shows: boolean): void {
    posedTick = NaN;
    if (shows && body.order === 0) {
      source = body === lead ? source : anatomyOf(body);
      lead = body;
    }
    if (shows) shown.add(body);
    else shown.delete(body);
    if (!standIn || !other)
      applyState(core, MAIN + body.order, shows ? { model: body.model, offsets: body.offsets, tracks: [] } : undefined);
    else if (shows) pose = standInFor(core, body, root, source, standIn, other);
  }

  const last = Math.max(...ownBodies.map(({ to }) => to));
  const showsAt = ({ from, to }: RecordedBody, time: number) =>
    from <= time + ROUNDING && time < to + (to < last ? -ROUNDING : ROUNDING);

  return {
    core,
    /** The body that was recorded, and the one that is shown. */
    source: () => source,
    anatomy: () => other ?? source,
    /** Poses the two ticks that this time lies between. Returns whether anything shows. */
    show(time: number): boolean {
      // Those that leave go first, as a newcomer may take their id.
      for (const body of shown) if (!showsAt(body, time)) recast(body, false);
      for (let i = 0; i < parts.length; i++)
        if (showsAt(parts[i], time) && !shown.has(parts[i])) recast(parts[i], true);
      const ticks = (time - lead.start) * TICKS_PER_SECOND;
      const next = Math.floor(ticks) + 1;
      const behind = next - posedTick;
      const due = behind >= 0 && behind < SETTLING_TICKS ? behind : SETTLING_TICKS;
      for (let at = next - due + 1; shown.size > 0 && at <= next; at++) {
        clock.seconds = lead.start + at / TICKS_PER_SECOND;
        pose();
      }
      posedTick = next;
      clock.between = ticks + 1 - next;
      return shown.size > 0;
    },
  };
}
