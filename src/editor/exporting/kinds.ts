// What the export dialog offers. The formats load on first use.
import { zipSync } from 'fflate';
import type * as Formats from '../../formats/index.ts';
import type { FramesOptions, MediaFormat } from '../../formats/media/options.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Stage } from '../../stage/stage.ts';

export type KindName = MediaFormat | 'glb' | 'bvh' | 'project';

export interface Order {
  readonly stage: Stage;
  readonly selected: Puppet;
  /** One of the two above. */
  readonly subject: Stage | Puppet;
  readonly options: FramesOptions & { name: string; onWarning(message: string): void };
}

export interface Kind {
  readonly label: string;
  readonly about: string;
  /** What follows the project's name in the file's. */
  readonly ending: string;
  readonly type: string;
  /** Where the format leaves no choice of what it holds. */
  readonly holds?: 'creature' | 'scene';
  write(formats: typeof Formats, order: Order): Promise<Uint8Array | string> | string;
}

export const KINDS: Record<KindName, Kind> = {
  gif: {
    label: 'GIF',
    about: 'A moving picture that loops, to send to anyone.',
    ending: '.gif',
    type: 'image/gif',
    write: ({ writeGif }, { subject, options }) => writeGif(subject, options),
  },
  mp4: {
    label: 'MP4 video',
    about: 'A video that plays everywhere, with its sounds.',
    ending: '.mp4',
    type: 'video/mp4',
    write: ({ writeVideo }, { subject, options }) => writeVideo(subject, { ...options, format: 'mp4' }),
  },
  webm: {
    label: 'WebM video',
    about: 'A video that can be see-through, with its sounds.',
    ending: '.webm',
    type: 'video/webm',
    write: ({ writeVideo }, { subject, options }) => writeVideo(subject, { ...options, format: 'webm' }),
  },
  png: {
    label: 'PNG frames',
    about: 'A zip with a picture for each frame, for a video editor.',
    ending: '-frames.zip',
    type: 'application/zip',
    write: ({ writePngFrames }, { subject, options }) => writePngFrames(subject, options),
  },
  sheet: {
    label: 'Sprite sheet',
    about: 'A zip with a PNG and its JSON, for a PixiJS game.',
    ending: '-sheet.zip',
    type: 'application/zip',
    async write({ writeSpriteSheet }, { subject, options }) {
      const { png, json } = await writeSpriteSheet(subject, options);
      return zipSync({
        [`${options.name}.png`]: [png, { level: 0 }],
        [`${options.name}.json`]: new TextEncoder().encode(json),
      });
    },
  },
  glb: {
    label: 'GLB model',
    about: 'The 3D model with its skeleton and motion, for Blender or a game engine.',
    ending: '.glb',
    type: 'model/gltf-binary',
    write: ({ writeGlb }, { subject }) => writeGlb(subject),
  },
  bvh: {
    label: 'BVH motion',
    about: 'The skeleton and motion of the selected creature, for animation tools.',
    ending: '.bvh',
    type: 'application/octet-stream',
    holds: 'creature',
    write: ({ writeBvh }, { selected }) => writeBvh(selected),
  },
  project: {
    label: 'Project',
    about: 'Everything on the paper, to open here again.',
    ending: '.animesh',
    type: 'application/octet-stream',
    holds: 'scene',
    write: ({ saveStage }, { stage }) => saveStage(stage),
  },
};
