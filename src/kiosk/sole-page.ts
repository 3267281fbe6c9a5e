// One page at a time runs the kiosk. A second would write its own PIN, settings and counts over the first one's.
const LOCK = 'animesh-kiosk';

/** Resolves when a later page takes over in turn. This one is then loaded anew, once it is the one to be seen. */
export async function takeOverFromOtherPages(): Promise<void> {
  const forEver = () => new Promise<never>(() => {});
  // A page that is not secure has no locks, and one with its storage blocked may not use them.
  await (navigator.locks?.request(LOCK, { steal: true }, forEver) ?? forEver()).catch(({ name }) =>
    name === 'AbortError' ? undefined : forEver(),
  );
  const comeBack = () => document.hidden || location.reload();
  document.addEventListener('visibilitychange', comeBack);
  void navigator.locks.request(LOCK, comeBack);
}
