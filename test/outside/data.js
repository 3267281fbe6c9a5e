import { fileURLToPath } from 'node:url';

/** A real file from the data folder beside the checkout. */
export const dataPath = (name) => fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
