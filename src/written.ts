/**
 * The outcome of an IndexedDB transaction. When a commit fails for lack of room, its requests may never answer, so only
 * `done` is awaited. But when a request fails, `done` knows only that it was aborted, so the request gives the reason.
 */
export function written(done: Promise<void>, requests: readonly Promise<unknown>[]): Promise<void> {
  let reason: unknown;
  for (const request of requests)
    request.catch((error) => {
      if (error?.name !== 'AbortError') reason ??= error;
    });
  return done.catch((error) => Promise.reject(reason ?? error));
}
