import { expect, test } from 'vitest';
import { openStage, readAsset, saveStage, writeBvh, writeGlb } from '../../../../src/formats/index.ts';
import { createRecorder, createStage, stageFromRecording } from '../../../../src/index.ts';
import { cleanUp, loop, starterMotion } from '../../../../src/motion/index.ts';
import { boxOfModel } from '../../../../systems/kinematics/box.ts';
import { doodleModel, limbsWithRole, stagedDoodle } from '../../../support/doodles.js';
import { HEIGHT, playRun } from '../../../support/gameplay.js';
import { barePlayer, playFor } from '../../../support/players.js';

const swapped = (options) =>
  playRun({
    options,
    during({ player, recorder, frame }) {
      if (frame === 30) recorder.mark('coin');
      if (frame === 100) player.setBody(doodleModel('quadruped'));
    },
  });

function showing(stage) {
  const { Look } = stage.world.components;
  return stage.puppets.filter((_, i) => Look.tint[4 * stage.world.puppets[i] + 3] > 0);
}

const heightOf = (model) => {
  const heights = model.parts.flatMap(({ positions }) => [...positions].filter((_, i) => i % 3 === 1));
  return Math.max(...heights) - Math.min(...heights);
};

test('a saved run opens with one body at a time, each where the game drew it, and in the frame', async () => {
  const { recording, frames } = swapped();
  const stage = await openStage(await saveStage(stageFromRecording(recording)));
  const scale = HEIGHT / heightOf(doodleModel('biped'));
  let shift;
  for (const { time, joints } of frames) {
    stage.seek(time);
    const [puppet, ...others] = showing(stage);
    expect(others).toEqual([]);
    const posed = puppet.joints();
    shift ??= [joints[0].x - scale * posed[0].position[0], joints[0].y - scale * posed[0].position[1]];
    for (const [i, { x, y }] of joints.entries()) {
      const [across, down] = posed[i].position.map((value, k) => scale * value + shift[k]);
      expect(Math.hypot(across - x, down - y), `at ${time}`).toBeLessThan(0.1);
    }
    const { centre, height } = stage.scene.camera.frame();
    for (const { position } of posed) expect(Math.abs(position[1] - centre[1])).toBeLessThan(height / 2);
    expect(Math.abs(posed[0].position[0] - centre[0])).toBeLessThan(height / 2);
  }
  expect(stage.sound.cues.map(({ name, time }) => [name, time])).toEqual([['coin', expect.closeTo(0.5)]]);
});

test("the game's camera becomes a few keys that show what it showed", () => {
  const { recording } = swapped(({ view }) => ({ camera: () => ({ x: view.position.x + 100, y: 300, zoom: 2 }) }));
  const stage = stageFromRecording(recording);
  const scale = HEIGHT / heightOf(doodleModel('biped'));
  stage.seek(1);
  const { centre, height } = stage.scene.camera.frame();
  expect(scale * height).toBeCloseTo(720 / 2);
  expect(Math.abs(scale * (centre[0] - stage.puppets[0].joints()[0].position[0]) - 100)).toBeLessThan(15);
  expect(stage.world.scene.curves[0].keys.length).toBeLessThan(12);
});

test('a camera that sways for ten seconds has few keys, and stays within 1% of its frame', () => {
  const wayAt = (time) => ({ x: 300 * time + 150 * Math.sin(2 * time), y: 60 * Math.sin(3 * time), zoom: 1.5 });
  const player = barePlayer('biped', { height: HEIGHT });
  let time = 0;
  const recorder = createRecorder([player], { camera: () => wayAt(time) });
  for (let frame = 0; frame <= 600; frame++) {
    time = frame / 60;
    player.advance(frame && 1 / 60);
  }
  const stage = stageFromRecording(recorder.stop());
  const scale = HEIGHT / heightOf(doodleModel('biped'));
  const start = stage.scene.camera.frame().centre;
  for (let at = 0; at < 10; at += 0.05) {
    stage.seek(at);
    const [x, y] = stage.scene.camera.frame().centre.map((value, k) => scale * (value - start[k]));
    expect(Math.hypot(x - wayAt(at).x, y - wayAt(at).y)).toBeLessThan(0.0101 * (720 / 1.5));
  }
  expect(stage.world.scene.curves[0].keys.length).toBeLessThan(25);
});

test('the ground lies at the lowest place where the player stood, and not down in a pit', async () => {
  const player = barePlayer('biped', { height: HEIGHT });
  const recorder = createRecorder([player]);
  player.addSystem(() => {
    const { time } = player;
    player.moveTo(200 * time, time < 0.5 ? 0 : 60 + 900 * Math.max(0, time - 1));
  });
  playFor(player, 1.5);
  const stage = await openStage(await saveStage(stageFromRecording(structuredClone(recorder.stop()))));
  const model = doodleModel('biped');
  expect(stage.world.scene.ground.y).toBeCloseTo(boxOfModel(model).bottom + (60 * heightOf(model)) / HEIGHT, 1);
});

test('a bent puppet and its rider come back as they were played', () => {
  const { stage, puppet } = stagedDoodle('quadruped');
  const rider = stage.add(doodleModel('snake'));
  puppet.bend(puppet.joints()[2].name, 0.5);
  puppet.play(starterMotion('run', puppet));
  puppet.setDynamics({ squash: 1 });
  rider.attach(puppet, puppet.joints()[2].name);
  const recorder = createRecorder([puppet]);
  playFor(stage, 0.7);
  const poses = [puppet, rider].map((played) => played.joints());
  playFor(stage, 0.1);
  const replay = stageFromRecording(recorder.stop());
  // A pose is drawn a tick after it is made.
  replay.seek(0.7 + 1 / 60);
  for (const [i, pose] of poses.entries())
    for (const [joint, { position }] of pose.entries())
      expect(replay.puppets[i].joints()[joint].position).toEqual(position.map((value) => expect.closeTo(value, 1)));
});

test('a run is exported, looped, cleaned, and played and pasted on another body', async () => {
  const { recording } = playRun();
  const stage = stageFromRecording(recording);
  const [runner] = stage.puppets;
  const [{ clip }] = recording.subjects[0].bodies;
  const glb = await readAsset(await writeGlb(stage), 'run.glb');
  const bvh = await readAsset(new TextEncoder().encode(writeBvh(runner)), 'run.bvh');
  for (const { clips } of [glb, bvh]) expect((clips[0].frameCount - 1) / clips[0].fps).toBeCloseTo(3.5, 1);
  expect(loop(clip).cyclic).toBe(true);
  const flips = ({ channels }) => new Set(channels[0].scale.filter((_, i) => i % 3 === 0).map(Math.sign));
  expect(flips(cleanUp(runner.tracks[0].clip))).toEqual(new Set([1, -1]));

  for (const give of [(dog) => dog.play(clip), (dog) => dog.pasteMotion(runner.copyMotion())]) {
    const { stage: other, puppet: dog } = stagedDoodle('quadruped');
    give(dog);
    const strides = [1.4, 1.5, 1.6, 1.7].map((time) => {
      other.seek(time);
      const joints = dog.joints();
      return joints.map(({ position }) => position[0] - joints[0].position[0]);
    });
    expect(Math.max(...strides.flatMap((pose) => pose.map((x, i) => Math.abs(x - strides[0][i]))))).toBeGreaterThan(20);
  }
});

test('a pasted run goes the same way, and turns round with it', () => {
  const [runner] = stageFromRecording(playRun({ seconds: 2.2 }).recording).puppets;
  const { stage, puppet: dog } = stagedDoodle('quadruped');
  dog.pasteMotion(runner.copyMotion());
  const [head, tail] = ['head', 'tail'].map((role) => limbsWithRole(dog, role)[0].path.at(-1));
  const [start, far, back] = [0, 1.1, 1.8].map((time) => {
    stage.seek(time);
    const across = dog.joints().map(({ position }) => position[0]);
    return { x: across[0], ahead: Math.sign(across[head] - across[tail]) };
  });
  expect([start.ahead, far.ahead, back.ahead]).toEqual([1, 1, -1]);
  expect(far.x - start.x).toBeGreaterThan(500);
  expect(far.x - back.x).toBeGreaterThan(300);
});

test('an empty recording is an empty stage, and anything else is refused', () => {
  expect(stageFromRecording(createRecorder([]).stop()).puppets).toEqual([]);
  expect(() => stageFromRecording(createStage())).toThrow(/^recording/);
});
