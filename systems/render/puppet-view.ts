import { type Geometry, uid } from 'pixi.js';
import type { Model } from '../../components/values/model.ts';
import { SHOT } from '../../components/values/shot.ts';
import type { World } from '../../components/world.ts';
import { clamp } from '../kinematics/scalar.ts';
import { AFFINE } from '../skinning/affine.ts';
import { firstSlotOf } from '../skinning/morphs.ts';
import { paletteBetween } from './between-ticks.ts';
import { sameBody } from './body-measures.ts';
import { CONTOUR_WAVE, TILTED_CONTOUR } from './contour.ts';
import { Costume, type Outfit } from './costume.ts';
import { LiveExtent, measureExtent } from './extent.ts';
import { gazeAt, steerGaze } from './gaze.ts';
import { type Lens, throughLens } from './lens.ts';
import type { shiftFrom } from './moved-copy.ts';
import { createPartMesh, type PartMesh } from './part-mesh.ts';
import { placeShadow } from './shadow.ts';
import { borrow, giveBack, type Loan } from './shared.ts';

/** After its palette, a record has four floats each of stance, tint and gaze. The vertex shader reads them. */
const TAIL = 12;

/** A puppet as the layers draw it. It lasts as long as that is on the stage, and follows its edits. */
export class PuppetView {
  costume!: Costume;
  outfit!: Outfit;
  record!: Float32Array;
  readonly shadow = new Float32Array(8);
  /** The box in which it is seen. */
  readonly area = new LiveExtent();
  /** Its place from back to front. */
  rank = 0;
  opacity = 1;
  /** Puppets with the same number differ only by their records. */
  batch = 0;
  /** What the measures of its extent, its reach and its shadow need. */
  readonly body = { cos: 1, sin: 0, pivot: 0, margin: 0, morphed: 0, swollen: 0, size: 0, thickness: 0, ground: 0 };
  readonly #cast: PuppetView[];
  readonly #shiftFrom: typeof shiftFrom | undefined;
  readonly #extent = new LiveExtent();
  readonly #gaze = new Float32Array(4);
  readonly #ownBatch = uid();
  /** Morphs are added on the CPU, so a part that they change has a mesh of this puppet's own. */
  #ownMeshes: (PartMesh | undefined)[] = [];
  #weights!: Float32Array;
  #model!: Model;
  #loan!: Loan<Costume>;
  /** How far its model lies from its costume's. The record's palette makes up for that. */
  #shift = [0, 0] as readonly number[];
  #paint = '';

  /** It is in the `cast` until it is destroyed. */
  constructor(model: Model, cast: PuppetView[], findShift?: typeof shiftFrom) {
    this.#shiftFrom = findShift;
    this.#cast = cast;
    this.#show(model);
    cast.unshift(this);
  }

  #show(model: Model): void {
    let shift: readonly number[] | undefined;
    const twin = this.#cast.find((other) => (shift = this.#shiftFrom?.(other.costume, model)));
    // A costume that others wear is copied before it is changed, so only the paint that differs is drawn again.
    this.#loan = borrow(twin?.costume.model ?? model, this.#loan, (old, isFree) =>
      old ? (isFree ? old : new Costume(old.model)).show(model) : new Costume(model),
    );
    this.#shift = shift ?? [0, 0];
    this.costume = this.#loan.item;
    const { measures, reaches } = this.costume;
    this.body.size = measures.size;
    this.body.thickness = measures.thickness;
    if (!this.#model || !sameBody(this.#model, model)) this.body.ground = measures.ground + this.#shift[1];
    this.#model = model;
    this.outfit = this.costume.outfitNamed(this.#paint);
    this.record = new Float32Array(AFFINE * model.skeleton.length + TAIL);
    this.#weights = new Float32Array(reaches.length);
    this.#ownMeshes = this.#ownMeshes.map((mesh, i) => {
      const part = this.costume.model.parts[i];
      if (part?.morphs) mesh?.show(part, measures.lifts);
      else mesh?.geometry.destroy(true);
      return part?.morphs && mesh;
    });
  }

  update(world: World, puppet: number, rank: number, lens: Lens): void {
    const { Rig, Pose, Look } = world.components;
    if (Rig.model[puppet] !== this.#model) this.#show(Rig.model[puppet]);
    const { record, body, costume } = this;
    const { measures } = costume;
    const tail = record.length - TAIL;
    paletteBetween(record, world, puppet);
    const x = this.#shift[0];
    const y = this.#shift[1];
    if (x !== 0 || y !== 0) for (let at = 0; at < tail; at += 4) record[at + 3] += record[at] * x + record[at + 1] * y;

    const count = world.puppets.length;
    const root = Pose.world[AFFINE * Rig.joints[puppet][0] + 3];
    body.cos = Math.cos(lens.tilt);
    body.sin = Math.sin(lens.tilt);
    record[tail] = body.pivot = lens.through ? lens.x : root;
    record[tail + 1] = (body.pivot - root) * body.sin;
    record[tail + 2] = 1 - (2 * rank + 1) / count;
    record[tail + 3] = 1 / (count * costume.layerCount * measures.deepest);
    gazeAt(this.#gaze, Rig.id[puppet], lens);
    steerGaze(this.#gaze, world, puppet);
    for (let k = 0; k < 4; k++) {
      record[tail + 4 + k] = clamp(Look.tint[4 * puppet + k], 0, 1) * (k < 3 ? lens.shot[SHOT.colour + k] : 1);
      record[tail + 8 + k] = this.#gaze[k];
    }
    this.rank = rank;
    this.opacity = record[tail + 7];
    this.#dress(world, puppet);

    measureExtent(this.#extent, measures.outposts, record, body);
    throughLens(this.area, this.#extent, body, lens);
    // Any other model may be folded up at rest, so its ground is the lowest that it has been.
    if (!measures.drawn) body.ground = Math.max(body.ground, this.#extent.bottom);
    placeShadow(this.shadow, this.#extent, body, world.scene, lens);
    this.shadow[4] *= this.opacity;
  }

  #dress({ components: { Morphing, Look } }: World, puppet: number): void {
    const { body, costume } = this;
    if (Look.paint[puppet] !== this.#paint) {
      this.#paint = Look.paint[puppet];
      this.outfit = costume.outfitNamed(this.#paint);
    }
    this.batch = this.outfit.id;
    body.morphed = 0;
    for (let k = 0; k < this.#weights.length; k++) {
      this.#weights[k] = Morphing.weights[puppet][k];
      body.morphed += costume.reaches[k] * Math.abs(this.#weights[k]);
      if (this.#weights[k] !== 0) this.batch = this.#ownBatch;
    }
    body.margin = body.thickness + body.morphed;
    body.swollen = (1 + CONTOUR_WAVE) * Math.max(costume.contour, TILTED_CONTOUR * body.size);
  }

  geometryOf(index: number): Geometry {
    const { geometry } = this.outfit.pieces[index];
    if (this.batch !== this.#ownBatch) return geometry;
    const { model, measures } = this.costume;
    if (!model.parts[index].morphs) return geometry;
    let mesh = this.#ownMeshes[index];
    if (!mesh) {
      mesh = this.#ownMeshes[index] = createPartMesh();
      mesh.show(model.parts[index], measures.lifts);
    }
    mesh.morph(this.#weights, firstSlotOf(model, index));
    return mesh.geometry;
  }

  destroy(): void {
    this.#cast.splice(this.#cast.indexOf(this), 1);
    for (const mesh of this.#ownMeshes) mesh?.geometry.destroy(true);
    giveBack(this.#loan);
  }
}
