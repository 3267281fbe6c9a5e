// What the manifest may hold of a controller. Its clips are indices, and `checkController` vouches for all the rest.

import * as v from 'valibot';
import type { Clip } from '../../../components/values/clip.ts';
import type { Controller } from '../../../components/values/controller.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { AniMeshError } from '../../errors.ts';
import { checkController } from '../../stage/control/check-controller.ts';
import { count, type Fields, size } from './value-schemas.ts';

const mapValues = <From, To>(named: Readonly<Record<string, From>> | undefined, change: (value: From) => To) =>
  named && Object.fromEntries(Object.entries(named).map(([name, value]) => [name, change(value)]));

export const storedController = (controller: Controller, indexOf: (clip: Clip) => number): object => ({
  ...controller,
  clips: mapValues(controller.clips, indexOf),
  graphs: mapValues(controller.graphs, ({ clips, transitions, blendSeconds }) => ({
    clips: clips.map(indexOf),
    transitions,
    blendSeconds,
  })),
});

export function controllerSchema(clip: v.GenericSchema<unknown, Clip>) {
  const moment = v.object({ clip: count, time: size });
  const graph = v.object({
    clips: v.array(clip),
    transitions: v.array(v.object({ from: moment, to: moment })),
    blendSeconds: size,
  } satisfies Fields<MotionGraph>);
  return v.pipe(
    v.object({
      parameters: v.optional(v.unknown()),
      clips: v.optional(v.record(v.string(), clip)),
      graphs: v.optional(v.record(v.string(), graph)),
      layers: v.unknown(),
    } satisfies Fields<Controller>),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return checkController(dataset.value as Controller);
      } catch (error) {
        if (!(error instanceof AniMeshError)) throw error;
        addIssue({ message: error.message.replace(/^controller\./, '') });
        return NEVER;
      }
    }),
  );
}
