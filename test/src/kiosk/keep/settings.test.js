import { expect, test } from 'vitest';
import { checkSettings, DEFAULT_SETTINGS } from '../../../../src/kiosk/keep/settings.ts';
import { textsIn } from '../../../../src/kiosk/keep/texts.ts';
import { readSettingsFile, writeSettingsFile } from '../../../../src/kiosk/operator/settings-file.ts';
import first from './settings-v1.json' with { type: 'json' };

const read = (contents) =>
  readSettingsFile(new File([typeof contents === 'string' ? contents : JSON.stringify(contents)], 'a.json'));
const having = (fields) => ({ ...first, settings: { ...first.settings, ...fields } });

test('the settings of version 1 open as they were', async () => {
  expect(await read(first)).toMatchObject(first.settings);
});

test.each(Object.keys(first.settings))('a bad %s is left out alone', (name) => {
  const { [name]: _, ...others } = first.settings;
  for (const bad of [null, Number.NaN, -1, 1e9, 'x'])
    expect(checkSettings({ ...first.settings, [name]: bad })).toEqual({
      good: others,
      faults: [expect.stringContaining(name)],
    });
});

test('a file has every setting but the camera', async () => {
  const file = await writeSettingsFile({ ...DEFAULT_SETTINGS, camera: 'this one' });
  expect(JSON.parse(await file.text()).settings).toEqual(DEFAULT_SETTINGS);
  expect(await read(having({ camera: 'that one' }))).not.toHaveProperty('camera');
});

test.each([
  ['{"format": "animesh-kio', "a.json: it is no file of a kiosk's settings"],
  ['null', 'no file of'],
  [{ ...first, version: 2 }, 'version 2'],
  [{ ...first, settings: [] }, 'settings must be an object'],
  [having({ volume: 11 }), 'a.json: volume must be a number from 0 to 1'],
  [having({ zone: { left: 0.5, top: 0, right: 0.4, bottom: 1 } }), 'zone must be at least'],
  [having({ words: { fr: { yes: 'x'.repeat(121) } } }), 'words.fr.yes has more than 120 letters'],
  [having({ logo: 'logo.png' }), 'logo must be a picture'],
  [having({ logo: 'data:image/png;base64,AAAA' }), 'a.json, logo: this is no PNG'],
])('bad file %# is refused by its cause', async (contents, cause) => {
  await expect(read(contents)).rejects.toMatchObject({ code: 'bad-file', message: expect.stringContaining(cause) });
});

test("the operator's words go over a language's, unless they are blank", () => {
  expect(textsIn('es', { title: 'Zoo', yes: ' ' })).toMatchObject({ title: 'Zoo', yes: '¡Sí!' });
});
