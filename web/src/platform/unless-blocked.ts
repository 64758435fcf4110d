/**
 * Gives what `reach` does, or nothing if the browser refuses. With cookies blocked, or in a
 * sandboxed frame, even to read `caches` or `navigator.serviceWorker` may throw.
 */
export function unlessBlocked<Feature>(reach: () => Feature): Feature | undefined {
  try {
    return reach();
  } catch {
    return undefined;
  }
}
