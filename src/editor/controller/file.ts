// A controller as a JSON file. It is the value itself, with each clip's channels as plain lists of numbers.
import * as v from 'valibot';
import type { Controller } from '../../../components/values/controller.ts';
import { AniMeshError } from '../../errors.ts';
import { checkLimit, MOST_JSON_BYTES } from '../../formats/limits.ts';
import { valueSchemas } from '../../formats/project/value-schemas.ts';
import { checkController } from '../../stage/control/check-controller.ts';
import { mistake } from '../../stage/control/limits.ts';

const NAME = 'controller.json';

export function controllerFile(controller: Controller): File {
  const plain = (_: string, value: unknown) => (value instanceof Float32Array ? [...value] : value);
  // With clips it is thousands of numbers, which nobody reads.
  const file = new File([JSON.stringify(controller, plain, controller.clips || controller.graphs ? 0 : 2)], NAME, {
    type: 'application/json',
  });
  checkLimit(NAME, file.size, MOST_JSON_BYTES, 'bytes');
  return file;
}

/** A list's or an object's values, each changed. Anything else is left for the checks to refuse. */
function mapped(given: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (Array.isArray(given)) return given.map((value, index) => change(value, String(index)));
  if (typeof given !== 'object' || !given) return given;
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, change(value, key)]));
}

const within = (given: unknown, field: string, change: (value: unknown) => unknown): unknown =>
  mapped(given, (value, key) => (key === field ? change(value) : value));

/** It is checked as a project's clip is, whose arrays lie apart from it. */
function readClip(given: unknown, path: string): unknown {
  const arrays: Float32Array[] = [];
  const apart = (list: unknown) =>
    Array.isArray(list) && list.every((item) => typeof item === 'number')
      ? { array: arrays.push(Float32Array.from(list)) - 1, type: 'f32', stride: 1, crc: 0 }
      : list;
  const withChannels = within(given, 'channels', (joints) => mapped(joints, (joint) => mapped(joint, apart)));
  const clip = within(withChannels, 'morphs', (morphs) => mapped(morphs, (morph) => within(morph, 'weights', apart)));
  const schema = valueSchemas(({ array }) => arrays[array] ?? 'it must be a list of numbers').clip;
  const { success, output, issues } = v.safeParse(schema, clip, { abortEarly: true });
  if (success) return output;
  const steps = (issues[0].path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  throw mistake(path + steps.join(''), issues[0].message.slice(0, 200));
}

function readController(json: unknown): Controller {
  const clipsAt = (path: (key: string) => string) => (clips: unknown) =>
    mapped(clips, (clip, key) => readClip(clip, path(key)));
  const withClips = within(
    json,
    'clips',
    clipsAt((name) => `controller.clips.${name}`),
  );
  const whole = within(withClips, 'graphs', (graphs) =>
    mapped(graphs, (graph, name) =>
      within(
        graph,
        'clips',
        clipsAt((index) => `controller.graphs.${name}.clips[${index}]`),
      ),
    ),
  );
  return checkController(whole as Controller);
}

/** The error of a bad file has its name, and the path to the mistake. */
export async function openController(file: File): Promise<Controller> {
  checkLimit(file.name, file.size, MOST_JSON_BYTES, 'bytes');
  try {
    return readController(JSON.parse(await file.text()));
  } catch (cause) {
    if (cause instanceof AniMeshError) throw new AniMeshError('bad-file', `${file.name}: ${cause.message}`, { cause });
    if (!(cause instanceof SyntaxError || cause instanceof DOMException)) throw cause;
    throw new AniMeshError('bad-file', `${file.name}: can't be read as JSON. ${cause.message}`, { cause });
  }
}
