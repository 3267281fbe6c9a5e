import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AniMeshError } from '../../../../src/errors.ts';
import { poseAt } from '../../../../src/formats/sample-poses.ts';
import { bvh, encode, figure, joint, MOVES, read, row, TURNS, WAVE } from './samples.js';

const clipOf = async (text) => (await read(text)).clips[0];
const namesOf = (clip) => clip.skeleton.map(({ name }) => name);
const at = (clip, frame, name) =>
  poseAt(clip, frame)[namesOf(clip).indexOf(name)].map((value) => Math.round(value) + 0);

describe('the clip', () => {
  test('stands on the origin, 400 tall and facing the viewer', async () => {
    const { model, clips, warnings } = await read(WAVE);
    expect(clips[0]).toMatchObject({ name: 'take', fps: 25, frameCount: 3, skeleton: model.skeleton });
    expect(at(clips[0], 0, 'Head_end')).toEqual([0, -364, 0]);
    expect(at(clips[0], 0, 'LeftFoot_end')).toEqual([36, 0, -36]);
    expect(at(clips[0], 2, 'Arm_end')).toEqual([36, -400, -18]);
    expect(model.skeleton.every(({ rigid, pivot }) => rigid && !pivot)).toBe(true);
    expect(warnings).toEqual([]);
  });

  test('has only the channels that move', async () => {
    const clip = await clipOf(WAVE);
    const moving = clip.channels.flatMap((channels, i) =>
      Object.keys(channels).map((key) => `${namesOf(clip)[i]} ${key}`),
    );
    expect(moving).toEqual(['Hips translation', 'Arm rotation']);
  });

  test("follows each joint's own order of rotations", async () => {
    const text = bvh(figure(), [row([0, 50, 0], [90, 90, 0])]);
    expect(at(await clipOf(text.replaceAll(TURNS, 'Zrotation Yrotation Xrotation')), 0, 'Arm_end')).toEqual([
      40, -320, 120,
    ]);
    expect(at(await clipOf(text.replaceAll(TURNS, 'Yrotation Zrotation Xrotation')), 0, 'Arm_end')).toEqual([
      36, -400, 0,
    ]);
  });

  test('keeps neighbouring rotations on one side where an angle wraps', async () => {
    const clip = await clipOf(bvh(figure(), [row([0, 50, 0], [179, 0, 0]), row([0, 50, 0], [-179, 0, 0])]));
    const { rotation } = clip.channels[namesOf(clip).indexOf('Arm')];
    expect(rotation[2] * rotation[6]).toBeGreaterThan(0.99);
  });

  test.each([
    ['replace the offset', 60],
    ['add to the offset when they lie nearer to zero', 10],
  ])('position channels below the root %s', async (_, value) => {
    const root = joint('Base', [0, 0, 0], [joint('Top', [0, 50, 0], [0, 40, 0], MOVES)]);
    expect(at(await clipOf(bvh(root, [[0, 0, 0, 0, value, 0]])), 0, 'Top')).toEqual([0, -240, 0]);
  });

  test.each([
    ['z-up', ([x, y, z]) => [x, -z, y]],
    ['x-up', ([x, y, z]) => [y, -x, z]],
    ['metres', (vector) => vector.map((value) => value / 100)],
    ['millimetres', (vector) => vector.map((value) => value * 10)],
  ])('is the same from a file in %s', async (_, turn) => {
    const clip = await clipOf(bvh(figure(turn), [row(turn([0, 50, 0])), row(turn([0, 50, 5]))]));
    expect(at(clip, 1, 'Arm_end')).toEqual([160, -320, -20]);
    expect(at(clip, 1, 'LeftFoot_end')).toEqual([40, 0, -60]);
  });

  test('is upright when only its motion stands it up', async () => {
    const standing = [0, 50, 0, 0, -90, 0, ...Array(21).fill(0)];
    const lyingAtRest = figure(([x, y, z]) => [x, -z, y]);
    expect(at(await clipOf(bvh(lyingAtRest, [standing])), 0, 'Head_end')).toEqual([0, -400, 0]);
  });

  test('leaves a figure that crawls on the floor', async () => {
    const crawl = [0, 20, 40].map((z) => [0, 10, z, 0, 90, 0, ...Array(21).fill(0)]);
    const raised = figure().replace('OFFSET 0 10 0', 'OFFSET 0 10 -10');
    const [, y, z] = at(await clipOf(bvh(raised, crawl)), 0, 'Head_end');
    expect(Math.abs(z)).toBeGreaterThan(2 * Math.abs(y));
  });
});

describe('a file saved in another way', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const [header, rows] = WAVE.split(/(?<=Time: 0.04\n)/);

  test.each([
    ['a byte-order mark', `\uFEFF${WAVE}`],
    ['UTF-16', utf16(`\uFEFF${WAVE}`)],
    ['big-endian UTF-16 without a mark', utf16(WAVE).swap16()],
    ['CR', WAVE.replaceAll('\n', '\r')],
    ['blank lines and tabs', `\n${WAVE.replaceAll('\n', ' \r\n\r\n\t').replaceAll(' ', '\t')}`],
    ['no last line end', WAVE.trimEnd()],
    ['comments', `# exported\n${WAVE.replace('MOTION', '# rows\nMOTION')}# end`],
    ['other cases', WAVE.replace(/[A-Z]{4,}/g, (word) => word.toLowerCase()).replaceAll('rotation', 'ROTATION')],
    ['braces on the same line', WAVE.replaceAll('\n{\n', '{ ').replaceAll('\n}', '}')],
    ['decimal commas', WAVE.replaceAll('.', ',')],
    ['exponents and signs', WAVE.replace('45.5', '+4.55E+001')],
    ['frames wrapped over lines', header + rows.replace(/((?:\S+ ){10})/g, '$1\n')],
  ])('reads the same with %s', async (_, variant) => {
    expect(await read(variant)).toEqual(await read(WAVE));
  });

  test.each(['Bip01 L Arm', 'mixamorig:Arm', 'arm.L', 'Épaule', '__proto__'])('keeps the name %s', async (name) => {
    const text = WAVE.replace('Arm', name);
    expect(at(await clipOf(text), 2, `${name}_end`)).toEqual([36, -400, -18]);
    expect(namesOf(await clipOf(Buffer.from(text, 'latin1')))).toContain(name);
  });

  test('numbers repeated names, and never renames a joint for an End Site', async () => {
    const { clips, warnings } = await read(WAVE.replace('RightLeg', 'LeftLeg').replace('Arm', 'Head_end'));
    expect(namesOf(clips[0])).toEqual(expect.arrayContaining(['LeftLeg', 'LeftLeg2', 'Head_end2', 'Head_end_end']));
    expect(warnings).toEqual([expect.stringContaining('"LeftLeg"')]);
  });

  test.each([
    [WAVE.replace('Frames: 3', 'Frames: 2'), 'states 2 frames but has 3'],
    [WAVE.replace('Frames: 3', 'Frames: 900'), 'states 900 frames but has 3'],
    [WAVE.replace('0.04', '0'), 'plays at 30'],
    [header.replace('MOTION', `ROOT Prop {\n}\nMOTION`) + rows, 'several skeletons'],
  ])('reads all rows, and warns (%#)', async (text, warning) => {
    expect(await read(text)).toMatchObject({
      clips: [{ frameCount: 3 }],
      warnings: [expect.stringContaining(warning)],
    });
  });

  test('gives a model and no clip if it has no motion', async () => {
    const { model, clips, warnings } = await read(WAVE.split('MOTION')[0]);
    expect([model.skeleton.length, clips, warnings]).toEqual([12, [], ['take.bvh: it has a skeleton but no motion']]);
  });
});

describe('a damaged file', () => {
  const lastLine = WAVE.trimEnd().split('\n').length;

  test.each([
    [WAVE.slice(0, -9), `take.bvh, line ${lastLine}: this frame has 23 values, but the joints have 27 channels`],
    [WAVE.replace('45.5', '1 2'), `line ${lastLine - 1}: this frame has 28 values`],
    [WAVE.replace('45.5', 'NaN'), `line ${lastLine - 1}: expected a number, but found "NaN"`],
    [WAVE.replace('45.5', '1e99').replaceAll('\n', '\r\n'), `line ${lastLine - 1}: expected a number`],
    [WAVE.replace('OFFSET 0 0 0', 'OFFSET 0 0'), 'line 5: expected a number for OFFSET, but found "CHANNELS"'],
    [WAVE.replace('Xposition', 'Wposition'), 'line 5: expected channel 1 of 6'],
    [WAVE.slice(0, WAVE.indexOf('JOINT Arm')), 'but the file ends'],
    [WAVE.replace('}\nMOTION', 'MOTION'), 'but found "MOTION"'],
    [bvh(joint('Dot', [0, 0, 0], [0, 0, 0]), [[0, 0, 0]]), 'no bone of any length'],
  ])('is refused with its place and cause (%#)', async (text, message) => {
    await expect(read(text)).rejects.toMatchObject({ code: 'bad-file', message: expect.stringContaining(message) });
  });

  test.each([
    ['frames', WAVE.replace('Frames: 3', 'Frames: 4000000000')],
    ['frames', bvh(joint('A', [0, 0, 0], [0, 1, 0], 'Xrotation'), [[0]]) + '0\n'.repeat(1e6)],
    ['joints', `HIERARCHY ROOT A {\n${'JOINT A {\n'.repeat(1e5)}`],
  ])('is refused past the limit of %s', async (unit, text) => {
    await expect(read(text)).rejects.toMatchObject({ code: 'too-large', message: expect.stringContaining(unit) });
  });

  test('gives a finite clip or a typed error, whatever is changed', async () => {
    const piece = fc.constantFrom('', '{', '}', '\n', ' 0 ', '-', '9e9', '#', 'JOINT', 'End Site', 'ROOT', '\0', 'é');
    const edits = fc.array(fc.tuple(fc.nat(WAVE.length), fc.nat(12), piece), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(edits, async (list) => {
      const text = list.reduce((all, [from, cut, added]) => all.slice(0, from) + added + all.slice(from + cut), WAVE);
      const result = await read(encode(text)).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(AniMeshError);
      else expect(result.clips.flatMap((clip) => poseAt(clip, 0).flat()).every(Number.isFinite)).toBe(true);
    });
    await fc.assert(property, { seed: 7, numRuns: 400 });
  });
});
