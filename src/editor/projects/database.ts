/** The name of the IndexedDB database. It stands apart, so that the studio can look for it before the store has loaded. */
export const DATABASE = 'animesh';
