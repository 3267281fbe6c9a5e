// AssemblyScript. Where the joints' columns lie in the memory. Entity 0 is no joint: it stands above every root, with no
// turn and no shift, and takes what a mask leaves out.

export let parents: usize = 0;
export let restTranslations: usize = 0;
export let shapedRotations: usize = 0;
export let turns: usize = 0;
export let shifts: usize = 0;
export let localRotations: usize = 0;
export let localTranslations: usize = 0;
export let localScales: usize = 0;
export let worlds: usize = 0;
export let inverseBinds: usize = 0;

/** In bytes. */
export const VECTOR: usize = 12;
export const QUATERNION: usize = 16;
export const AFFINE: usize = 48;

export function useColumns(
  parent: usize,
  restTranslation: usize,
  shapedRotation: usize,
  turn: usize,
  shift: usize,
  localRotation: usize,
  localTranslation: usize,
  localScale: usize,
  world: usize,
  inverseBind: usize,
): void {
  parents = parent;
  restTranslations = restTranslation;
  shapedRotations = shapedRotation;
  turns = turn;
  shifts = shift;
  localRotations = localRotation;
  localTranslations = localTranslation;
  localScales = localScale;
  worlds = world;
  inverseBinds = inverseBind;
}
