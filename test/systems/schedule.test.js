import { expect, test, vi } from 'vitest';
import { createStage } from '../../src/index.ts';

const { calls, spyOn } = vi.hoisted(() => {
  const calls = [];
  return { calls, spyOn: (name) => async (original) => ({ ...(await original()), [name]: () => calls.push(name) }) };
});
vi.mock('../../systems/retarget/retarget.ts', spyOn('retarget'));
vi.mock('../../systems/layer-blend/layer-blend.ts', spyOn('layerBlend'));
vi.mock('../../systems/constraints/constraints.ts', spyOn('constraints'));
vi.mock('../../systems/skinning/skinning.ts', spyOn('skinning'));
vi.mock('../../systems/events/events.ts', spyOn('motionEvents'));

test('each tick runs the systems in order, and each frame renders once after its ticks', () => {
  const stage = createStage();
  stage.world.live = { capture: () => calls.push('capture'), mapping: () => calls.push('mapping'), catchUp() {} };
  stage.world.renderers.push(() => calls.push('render'));
  stage.world.players.push(() => calls.push('sound'));
  stage.advance(2 / 60);
  const tick = ['capture', 'mapping', 'retarget', 'layerBlend', 'constraints', 'skinning', 'motionEvents'];
  expect(calls).toEqual([...tick, ...tick, 'sound', 'render']);
});
