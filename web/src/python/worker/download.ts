// Gets the runtime's files, from the cache or the network, and says exactly what went wrong.
// Each is checked, since loadPyodide hangs on a bad file. That guards against accidents, and not
// against a hostile host: Pyodide's scripts, for one, are run while their check is under way.

export type RuntimeFile = { path: string; size: number; sha256: string };

export type Bytes = Uint8Array<ArrayBuffer>;
type OnBytes = (bytes: Bytes) => void;

/** A failure that is already worded for the player. */
export class StartupError extends Error {}

const networkFetch = fetch.bind(self);

export async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(name);
  } catch {
    return undefined; // Plain HTTP and some private windows have no caches.
  }
}

async function fromCache(cache: Cache | undefined, url: string): Promise<Bytes | undefined> {
  try {
    const kept = await cache?.match(url);
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Its bytes are handed on as they come. They are known to be sound only once this is done. */
export async function download(
  file: RuntimeFile,
  base: string,
  cache: Cache | undefined,
  onBytes: OnBytes,
): Promise<void> {
  const url = base + file.path;
  const kept = await fromCache(cache, url);
  if (kept && (await hasDigest(kept, file.sha256))) return onBytes(kept);
  if (kept) await cache?.delete(url);
  const body = await fetchWhole(file, url, onBytes);
  // The service worker serves scripts from here, so they need their type.
  const headers = url.endsWith(".js") ? { "Content-Type": "text/javascript" } : undefined;
  // A full disk costs offline play, which the service worker reports. It must not cost this visit.
  cache?.put(url, new Response(body, { headers })).catch(() => {});
}

async function fetchWhole(file: RuntimeFile, url: string, onBytes: OnBytes) {
  const name = file.path.split("/").pop();
  // Past the browser's own cache, which could hand every Retry the same bad copy. Scripts
  // use it, so that this and their import() share one download.
  const response = await networkFetch(url, {
    cache: url.endsWith(".js") ? "default" : "no-store",
    priority: "low", // The page's own files can show a shared roll without these.
  }).catch(() => {
    throw new StartupError(`${name} could not be fetched. Check the connection.`);
  });
  if (!response.ok || !response.body) {
    throw new StartupError(`${name} is missing from the site (HTTP ${response.status}).`);
  }
  const bytes = await readExactly(response.body, file.size, onBytes).catch(() => undefined);
  if (!bytes || !(await hasDigest(bytes, file.sha256))) {
    throw new StartupError(`${name} arrived cut short or altered. Check the connection.`);
  }
  return new Blob([bytes]);
}

async function readExactly(body: ReadableStream<Bytes>, size: number, onBytes: OnBytes) {
  const [bytes, reader] = [new Uint8Array(size), body.getReader()];
  for (let filled = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return filled === size ? bytes : undefined;
    bytes.set(value, filled); // Throws if the file is too long.
    filled += value.length;
    onBytes(value);
  }
}

async function hasDigest(bytes: Bytes, expected: string): Promise<boolean> {
  if (!crypto.subtle) return true; // Plain HTTP has no digests, so there the size must do.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === expected;
}
