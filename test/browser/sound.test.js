import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { toneWav } from '../support/tones.js';
import { BLANK, COARSE, FAKE_CAMERA, openPage } from './harness/index.js';
import { openStudio, placed } from './studio.js';

/** The function gets `sound-page.js`. It is text, since Vitest would rewrite an import in a function. */
const script = (run, argument) =>
  `import('/test/browser/sound-page.js').then((page) => (${run})(page, ${JSON.stringify(argument)}))`;

test("sounds load under the policy default-src 'self'", async () => {
  const { page, faults, close } = await openPage({ path: BLANK });
  onTestFinished(close);
  await page.evaluate(`import('/src/sound/index.ts').then((sound) => void (window.sound = sound))`);
  const loaded = await page.evaluate(
    script(async ({ scene }) => {
      const stage = await scene();
      const policy = { httpEquiv: 'Content-Security-Policy', content: "default-src 'self'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
      window.sound.playSounds(stage);
      const outcome = (howl) =>
        new Promise((resolve) => howl.once('load', () => resolve(true)).once('loaderror', () => resolve(false)));
      return Promise.all(Howler._howls.map(outcome));
    }),
  );
  expect(new Set(loaded)).toEqual(new Set([true]));
  expect(faults).toEqual([]);
});

describe('in a blank page', () => {
  let opened;
  const inPage = (run, argument) => opened.page.evaluate(script(run, argument));
  beforeAll(async () => {
    opened = await openPage({ path: BLANK, flags: ['--autoplay-policy=document-user-activation-required'] });
  });
  afterEach(() => expect(opened.faults).toEqual([]));
  afterAll(() => opened?.close());

  // It comes first, and goes round Playwright, whose every call into the page counts as a gesture.
  test('howler is silent until the first click, has no burst then, and pans what follows', async () => {
    const devtools = await opened.context.newCDPSession(opened.page);
    const untouched = async (expression) => {
      const answer = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
      expect(answer.exceptionDetails).toBeUndefined();
      return answer.result.value;
    };
    await untouched(`import('/src/sound/index.ts').then((sound) => void (window.sound = sound))`);
    const state = await untouched(
      script(async ({ createStage }) => {
        const { start } = AudioBufferSourceNode.prototype;
        window.started = new Set();
        AudioBufferSourceNode.prototype.start = function (...rest) {
          if (this.buffer.length > 1) window.started.add(this.buffer.duration.toFixed(1));
          start.apply(this, rest);
        };
        window.stage = createStage();
        window.player = window.sound.playSounds(window.stage, { view: () => ({ left: 0, right: 100 }) });
        window.until = async (done) => {
          while (!done()) await new Promise((resolve) => setTimeout(resolve, 20));
        };
        await window.until(() => Howler._howls.every((howl) => howl.state() === 'loaded'));
        for (let i = 0; i < 10; i++) window.stage.sound.addCue('pop', { time: i });
        for (let i = 0; i < 100; i++) window.stage.advance(0.1);
        return Howler.ctx.state;
      }),
    );
    expect(state).toBe('suspended');
    await opened.page.mouse.click(10, 10);
    const { started, peaks } = await inPage(async () => {
      await window.until(() => Howler.ctx.state === 'running');
      const splitter = Howler.masterGain.connect(Howler.ctx.createChannelSplitter(2));
      const ears = [0, 1].map((side) => splitter.connect(new AnalyserNode(Howler.ctx, { fftSize: 32_768 }), side));
      const peaks = [0, 0];
      window.stage.sound.addCue('ding', { time: window.stage.time + 0.05, at: [100, 0] });
      window.stage.advance(0.1);
      await window.until(() => {
        const samples = new Float32Array(32_768);
        for (const [side, ear] of ears.entries()) {
          ear.getFloatTimeDomainData(samples);
          peaks[side] = Math.max(peaks[side], ...samples);
        }
        return peaks[0] > 0;
      });
      window.player.dispose();
      return { started: [...window.started], peaks };
    });
    expect(started).toEqual(['0.9']);
    expect(peaks[1]).toBeGreaterThan(3 * peaks[0]);
  });

  test.for(['webm', 'mp4'])('in %s, a cue, a step and a track are heard as they are seen', async (format, { skip }) => {
    const made = await inPage(async (page, format) => {
      const warnings = [];
      const options = { format, size: 128, fps: 20, shadow: false, background: 0xffffff };
      const bytes = await page
        .writeVideo(await page.scene(), { ...options, onWarning: (text) => warnings.push(text) })
        .catch((error) => (/can't make MP4/.test(error.message) ? undefined : Promise.reject(error)));
      return bytes && { ...(await page.watch(bytes)), warnings };
    }, format);
    if (!made) return skip();
    const { frames, sounds, codec, warnings } = made;
    // From the first key to the end of the track.
    expect(frames).toHaveLength(40);
    const isUp = ({ row }) => row < frames[0].row - 1;
    const seen = frames.filter((frame, i) => i > 0 && isUp(frame) !== isUp(frames[i - 1])).map(({ time }) => time);
    expect(seen.map((time) => time.toFixed(2))).toEqual(['0.40', '1.00', '1.60']);
    expect(sounds).toHaveLength(3);
    // A step is found one tick after the foot has stopped. An AAC encoder adds up to 44 ms of its own.
    for (const [i, { from }] of sounds.entries())
      expect(Math.abs(from - seen[i] - (i === 1 ? 1 / 60 : 0))).toBeLessThan(codec === 'aac' ? 0.055 : 0.012);
    expect(sounds[0].left).toBeGreaterThan(4 * sounds[0].right);
    expect(sounds[2].to - sounds[2].from).toBeGreaterThan(0.34);
    expect(warnings).toEqual(format === 'mp4' && codec !== 'aac' ? [expect.stringContaining('Opus')] : []);
  });

  test('with no encoder for sound the video is silent and says so, and with no sound wanted it says nothing', async () => {
    // Mediabunny remembers which encoders it has found.
    await opened.page.reload();
    const results = await inPage(async (page) => {
      const [stage, encoder] = [await page.scene(), window.AudioEncoder];
      const results = [];
      for (const sound of [false, true]) {
        if (sound) window.AudioEncoder = undefined;
        const warnings = [];
        const options = { format: 'webm', size: 32, fps: 2, sound, onWarning: (text) => warnings.push(text) };
        const { codec, frames } = await page.watch(await page.writeVideo(stage, options));
        results.push([codec ?? 'none', frames.length, warnings]);
      }
      window.AudioEncoder = encoder;
      return results;
    });
    expect(results).toEqual([
      ['none', 3, []],
      ['none', 4, [expect.stringContaining('silent')]],
    ]);
  });

  test('a sound has its length and its waveform, and one past a limit is refused', async () => {
    const { sound, refusals } = await inPage(async ({ readSound, toneWav }) => {
      const { name, seconds, peaks } = await readSound(toneWav(2, 0.5, 1), 'takes/hum.wav');
      const refused = [toneWav(602, 0, 0), new Uint8Array(50_000_001), new Uint8Array()];
      const refusals = await Promise.all(
        refused.map((bytes) => readSound(bytes, 'x.wav').catch(({ message }) => message)),
      );
      return { sound: [name, seconds, peaks.length, peaks[25], peaks[75], peaks[150]], refusals };
    });
    expect(sound).toEqual(['hum', 2, 200, 0, expect.closeTo(128, -1), 0]);
    for (const [i, cause] of ['10 minutes', '50 MB', "can't be read"].entries())
      expect(refusals[i]).toMatch(new RegExp(`^x.wav: .*${cause}`));
  });
});

test('in the studio, sounds come from a button, a file and the microphone, and are edited, muted and kept', async () => {
  const studio = await openStudio({ ...COARSE, flags: FAKE_CAMERA, viewport: { width: 900, height: 640 } });
  onTestFinished(studio.close);
  const { page, press } = studio;
  const listed = () =>
    page.evaluate(() => {
      const { cues, tracks } = window.animesh.stage.sound;
      return [...cues.map(({ name }) => name), ...tracks.map(({ sound }) => sound.name)];
    });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const track = () =>
    page.evaluate(() => [window.animesh.stage.sound.tracks[0]].map(({ span, volume }) => ({ ...span, volume }))[0]);
  const drop = (name, bytes) =>
    page.locator('.animesh').evaluate(
      (element, [name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, [...bytes]],
    );
  await studio.add([placed(biped(), [450, 200], 0.4)]);
  expect(await page.evaluate(() => 'Howler' in window)).toBe(false);

  await drop('broken.mp3', [0x49, 0x44, 0x33, 4, ...Array(500).fill(7)]);
  expect(await page.getByRole('alert').textContent()).toMatch(/^broken.mp3: its sound can't be read\..* everywhere\./);
  expect(await listed()).toEqual([]);
  await drop('hum', toneWav(2, 0.5, 1));
  await button('hum').press('Shift+ArrowRight');
  await page.getByRole('slider', { name: 'End of hum' }).press('Shift+ArrowLeft');
  await page.getByRole('slider', { name: 'Volume' }).fill('0.5');
  expect(await track()).toEqual({ from: expect.closeTo(1 / 3), to: expect.closeTo(2), volume: 0.5 });
  await press('Undo');
  expect((await track()).volume).toBe(1);
  await page.waitForFunction(() => window.Howler?._howls.some((howl) => howl.duration() > 1.9 && howl.playing()));

  const flags = () => page.evaluate(() => window.animesh.stage.sound.tracks.map(({ muted, solo }) => [muted, solo]));
  await studio.goTo(1);
  for (const key of ['/', 'Shift+M', 'Shift+D', 'Shift+M', 'Shift+S', 'Shift+E']) await page.keyboard.press(key);
  expect(await flags()).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [false, true],
  ]);
  await studio.shoot('sound-edits');
  await studio.goTo(0.5);
  await page.keyboard.press('Delete');
  expect([(await flags()).length, await studio.count()]).toEqual([3, 1]);
  for (let step = 0; step < 7; step++) await page.keyboard.press('Control+z');
  expect(await flags()).toEqual([[false, false]]);
  await page.keyboard.press('Space');

  await page.keyboard.press('7');
  await press('Boing');
  await press('Footsteps');
  await press('Microphone');
  await button('Stop sound').waitFor();
  await studio.play(1);
  await press('Stop sound');
  await button('Recording 1').waitFor();
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await press('Microphone');
  expect(await page.getByRole('alert').textContent()).toMatch(/^The microphone is blocked/);
  expect(await listed()).toEqual(['boing', 'hum', 'Recording 1']);

  await page.keyboard.press('9');
  await page.waitForFunction(() => !window.Howler._howls.some((howl) => howl.playing()));
  // Near the end of a loop, the clock would never get a second further.
  await press('Loop');
  await studio.play(1);
  await page.reload();
  expect(await button('Mute all sound').getAttribute('aria-pressed')).toBe('true');
  expect(await listed()).toEqual(['boing', 'hum', 'Recording 1']);
  expect(await page.evaluate(() => window.animesh.stage.puppets[0].motionEvents().steps)).toBe(true);
  expect(studio.faults).toEqual([]);
});
