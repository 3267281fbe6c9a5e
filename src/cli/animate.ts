import { extname } from 'node:path';
import { writeGlb } from '../formats/index.ts';
import { createStage, type Puppet } from '../index.ts';
import { type Command, UsageError } from './command.ts';
import { readAssetAt, writeWhole } from './files.ts';

/** By the output's extension. */
const WRITERS: Record<string, (puppet: Puppet) => Promise<Uint8Array>> = { '.glb': writeGlb };

export const animate: Command = {
  name: 'animate',
  summary: 'Rig a drawing, put a motion on it, and write the result',
  help: `Usage: animesh animate MODEL MOTION -o OUT [--in-place]

Rigs MODEL, plays MOTION on it once, and writes the animated puppet.
Limbs are matched by their shape, so no joint names are needed.

  MODEL             a drawing as JSON strokes, or a BVH for its skeleton
  MOTION            a BVH
  -o, --output OUT  the file to write, ending in ${Object.keys(WRITERS).join(' or ')}
  --in-place        keep the puppet from travelling with the motion
  -h, --help        show this text

Example:
  animesh animate strokes.json walk.bvh -o walk.glb`,
  options: { output: { type: 'string', short: 'o' }, 'in-place': { type: 'boolean' } },

  async run(inputs, { output, 'in-place': inPlace }) {
    if (inputs.length !== 2)
      throw new UsageError(`animate takes two files, MODEL and MOTION, but got ${inputs.length}`);
    if (typeof output !== 'string' || !output) throw new UsageError('animate needs -o OUT');
    const write = writerFor(output);

    const [modelPath, motionPath] = inputs;
    const { model, warnings } = await readAssetAt(modelPath);
    if (!model) throw new Error(`${modelPath}: it holds no model`);
    const motion = await readAssetAt(motionPath);
    if (!motion.clips.length) throw new Error(`${motionPath}: it holds no motion`);

    let bytes: Uint8Array;
    try {
      const puppet = createStage().add(model);
      puppet.play(motion.clips[0], { loop: false, ...(inPlace === true && { travel: false }) });
      bytes = await write(puppet);
    } catch (error) {
      throw new Error(`${motionPath} on ${modelPath}: ${(error as Error).message}`, { cause: error });
    }
    await writeWhole(output, bytes);
    return [...new Set([...warnings, ...motion.warnings])];
  },
};

function writerFor(path: string): (puppet: Puppet) => Promise<Uint8Array> {
  const extension = extname(path).toLowerCase();
  if (Object.hasOwn(WRITERS, extension)) return WRITERS[extension];
  const kind = extension ? `"${extension}" files` : 'a file without an extension';
  throw new UsageError(`${path}: can't write ${kind}, only ${Object.keys(WRITERS).join(' or ')}`);
}
