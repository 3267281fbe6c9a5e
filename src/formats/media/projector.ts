// Draws any moment of some puppets, with a renderer of its own. Only this file of the formats needs PixiJS.
import { Container } from 'pixi.js';
import type { Box } from '../../../components/values/space.ts';
import { AniMeshError } from '../../errors.ts';
import { createOwnRenderer } from '../../views/own-renderer.ts';
import { StageView } from '../../views/stage-view.ts';
import { type Pen, paintBackground } from './background.ts';
import { type Cast, restage } from './cast.ts';
import { bodyMeasurer, emptyExtent, include } from './framing.ts';
import type { Settings } from './options.ts';
import { screenOf } from './scenery.ts';

/** Pictures up to this size are drawn twice as large and scaled down, or their thin lines would crawl. */
const OVERSAMPLED_SIDE = 320;

type Look = Pick<Settings, 'tilt' | 'shadow'>;

export interface Projector {
  /** The box around all that shows at these times. It also settles the ground of a model that has none of its own. */
  measure(times: readonly number[], look: Look, step: (index: number) => Promise<void>): Promise<Box>;
  /** Fills the pen's canvas with what lies in `frame` at this time. */
  draw(pen: Pen, seconds: number, frame: Box, look: Look & Pick<Settings, 'background'>): void;
  destroy(): void;
}

export async function createProjector(cast: Cast): Promise<Projector> {
  const stage = restage(cast);
  const renderer = await createOwnRenderer();
  const scene = new Container();
  const view = scene.addChild(new StageView(stage));
  view.screen = screenOf(cast);
  const measureBodies = bodyMeasurer(stage.world);
  const pose = (seconds: number, { tilt, shadow }: Look) => {
    view.tilt = tilt;
    view.shadows.visible = shadow;
    stage.seek(seconds);
  };
  return {
    async measure(times, look, step) {
      const extent = emptyExtent();
      for (const [index, seconds] of times.entries()) {
        pose(seconds, look);
        measureBodies(extent, look.tilt);
        if (look.shadow) {
          const { left, top, right, bottom } = view.shadows.getLocalBounds();
          include(extent, left, top);
          include(extent, right, bottom);
        }
        await step(index);
      }
      return extent;
    },
    draw(pen, seconds, frame, look) {
      const { width, height } = pen.canvas;
      const density = Math.max(width, height) <= OVERSAMPLED_SIDE ? 2 : 1;
      if (renderer.width !== density * width || renderer.height !== density * height)
        renderer.resize(density * width, density * height);
      const scale = renderer.width / (frame.right - frame.left);
      view.scale.set(scale);
      view.position.set(-frame.left * scale, -frame.top * scale);
      pose(seconds, look);
      renderer.render(scene);
      paintBackground(pen, look.background);
      pen.drawImage(renderer.canvas, 0, 0, width, height);
      // Otherwise the rest of the file would be blank, with no word said.
      if (renderer.gl.isContextLost())
        throw new AniMeshError('unsupported', 'The graphics card stopped drawing. Try again, or at a smaller size.');
      // A browser that can't give a canvas its size gives it a smaller one, without a word.
      if (renderer.gl.drawingBufferWidth < renderer.width || renderer.gl.drawingBufferHeight < renderer.height)
        throw new AniMeshError(
          'too-large',
          `The graphics card can't draw ${width} × ${height} pixels. Choose a smaller size.`,
        );
    },
    destroy() {
      scene.destroy({ children: true });
      renderer.destroy();
    },
  };
}
