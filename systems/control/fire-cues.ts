import type { MachineLayer } from '../../components/values/machine.ts';
import type { World } from '../../components/world.ts';
import { AFFINE } from '../skinning/affine.ts';

/** Those that the layer has passed since it was at `from` rounds. A state that holds its last pose has only one round. */
export function fireCues(world: World, puppet: number, { state, progress }: MachineLayer, from: number): void {
  const { cues, leaves } = state;
  let loops = false;
  for (let i = 0; i < leaves.length; i++) loops ||= leaves[i].loops && leaves[i].weight !== 0;
  for (let i = 0; i < cues.length; i++) {
    const round = Math.max(0, Math.ceil(from - cues[i].at));
    if (round + cues[i].at >= progress.rounds || (round > 0 && !loops)) continue;
    const { Rig, Pose } = world.components;
    const at = AFFINE * Rig.joints[puppet][0];
    world.events.fired.push({
      kind: 'cue',
      name: cues[i].name,
      puppet: Rig.id[puppet],
      time: world.clock.seconds,
      strength: 1,
      position: [Pose.world[at + 3], Pose.world[at + 7], Pose.world[at + 11]],
    });
  }
}
