import type { Binding } from '../../../components/values/binding.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { worldPoseAt } from '../../../systems/kinematics/source-pose.ts';
import { add, length, vectorAt } from '../../../systems/kinematics/vector.ts';

/** A binding was made for the take. What effects make of it has no calibration pose, and may begin at another height. */
export function bindingAsPlayed({ binding, clip, recorded }: TrackState): Binding {
  if (!recorded) return binding;
  const { travel, firstFrame } = binding;
  if (!travel || Number.isFinite(travel.fadeSeconds)) return { ...binding, firstFrame: 0 };
  const [then, now] = [worldPoseAt(recorded, firstFrame), worldPoseAt(clip, 0)].map(
    ({ positions }) => positions[3 * travel.source + 1],
  );
  const { translation } = clip.channels[travel.ruler];
  const ruler = length(translation ? vectorAt(translation, 0) : clip.skeleton[travel.ruler].translation);
  const start = add(travel.start, [0, ruler > 0 ? ((now - then) * travel.reach) / ruler : 0, 0]);
  return { ...binding, firstFrame: 0, travel: { ...travel, start } };
}
