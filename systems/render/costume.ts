import { uid } from 'pixi.js';
import type { Model } from '../../components/values/model.ts';
import { diagonalOfBox } from '../kinematics/box.ts';
import { measureBody, morphReaches, sameBody } from './body-measures.ts';
import { layersOf } from './lifts.ts';
import { createPartMesh, type PartMesh } from './part-mesh.ts';
import { createPictureTextures } from './picture-textures.ts';
import { jointBoxesOf } from './reach.ts';
import { emptyWardrobe, type Piece, type Wardrobe, wardrobeOf } from './wardrobe.ts';

/** Grain grows with a paint's diagonal, but is never finer than for this one, or a cut-off hand would turn to sand. */
const LEAST_PAINT_SIZE = 450;

/** A model in one of its paints. Puppets in the same outfit are drawn as instances. */
export interface Outfit {
  readonly id: number;
  readonly pieces: readonly Piece[];
}

/** All that it takes to draw a model, whoever wears it, in whatever view. */
export class Costume {
  model: Model;
  measures: ReturnType<typeof measureBody>;
  jointBoxes: Float32Array;
  reaches: number[] = [];
  layerCount = 1;
  /** The width of its widest contour, seen from the front. */
  contour = 0;
  /** These two have an entry for each part. */
  readonly #meshes: PartMesh[] = [];
  readonly #wardrobes: Wardrobe[] = [];
  readonly #outfits = new Map<string, Outfit>();
  readonly #pictures = createPictureTextures();

  constructor(model: Model) {
    this.model = model;
    this.measures = measureBody(model);
    this.jointBoxes = jointBoxesOf(model);
    this.show(model);
  }

  show(model: Model): this {
    if (!sameBody(this.model, model)) {
      this.measures = measureBody(model);
      this.jointBoxes = jointBoxesOf(model);
    }
    this.model = model;
    this.reaches = morphReaches(model);
    const { parts } = model;
    const { size, lifts, deepest } = this.measures;
    const layers = layersOf(model);
    this.layerCount = Math.max(0, ...layers) + 1;
    this.contour = Math.max(...parts.map(({ paint }) => paint.contour));
    const paintSize = Math.max(LEAST_PAINT_SIZE, ...parts.map(({ paint }) => diagonalOfBox(paint.box)));
    parts.forEach((part, i) => {
      const setting = { size, paintSize, layer: (2 * layers[i] + 1 - this.layerCount) * deepest };
      this.#meshes[i] ??= createPartMesh();
      this.#meshes[i].show(part, lifts);
      this.#wardrobes[i] = wardrobeOf(part, this.#meshes[i].geometry, setting, this.#pictures, this.#wardrobes[i]);
    });
    this.#keep(parts.length);
    return this;
  }

  /** A part that has no paint of this name shows its plain one. */
  outfitNamed(name: string): Outfit {
    let outfit = this.#outfits.get(name);
    if (!outfit) {
      outfit = { id: uid(), pieces: this.#wardrobes.map((pieces) => (pieces.get(name) ?? pieces.get('')) as Piece) };
      this.#outfits.set(name, outfit);
    }
    return outfit;
  }

  #keep(partCount: number): void {
    for (const { geometry } of this.#meshes.splice(partCount)) geometry.destroy(true);
    this.#wardrobes.splice(partCount).forEach(emptyWardrobe);
    this.#pictures.dropUnused();
    this.#outfits.clear();
  }

  destroy(): void {
    this.#keep(0);
  }
}
