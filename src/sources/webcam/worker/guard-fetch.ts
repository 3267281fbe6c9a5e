/**
 * A `fetch` that reaches only addresses under the given folders. MediaPipe sends usage metrics to Google and has no
 * option against it, and a page's `<meta>` policy doesn't reach a worker. Tracking goes on when they are refused.
 */
export function guardFetch(unguarded: typeof fetch, base: string, folders: readonly string[]): typeof fetch {
  return async (input, init) => {
    const { href } = new URL(input instanceof Request ? input.url : input, base);
    if (!folders.some((folder) => href.startsWith(folder))) throw new TypeError(`The tracker may not fetch ${href}`);
    return unguarded(input instanceof Request ? input : href, init);
  };
}
