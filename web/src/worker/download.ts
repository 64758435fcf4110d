// Gets the runtime's files, from the cache or the network, and says exactly what went wrong.

export type RuntimeFile = { path: string; size: number; sha256: string };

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

export async function download(
  file: RuntimeFile,
  base: string,
  cache: Cache | undefined,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer> {
  const url = base + file.path;
  const kept = await cache
    ?.match(url)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept?.byteLength === file.size) {
    onBytes(file.size);
    return kept;
  }
  if (kept) await cache?.delete(url);
  const bytes = await fetchWhole(file, url, onBytes);
  // A full disk costs offline play, which the service worker reports. It must not cost this visit.
  await cache?.put(url, typed(bytes, url)).catch(() => {});
  return bytes;
}

/** With the right type, whatever the host called it. */
export function typed(bytes: ArrayBuffer, url: string): Response {
  const type = url.endsWith(".wasm")
    ? "application/wasm"
    : url.endsWith(".js")
      ? "text/javascript"
      : "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

async function fetchWhole(file: RuntimeFile, url: string, onBytes: (count: number) => void) {
  const name = file.path.split("/").pop();
  // Past the browser's own cache, which could hand every Retry the same bad copy.
  const response = await networkFetch(url, { cache: "reload" }).catch(() => {
    throw new StartupError(`${name} could not be fetched. Check the connection.`);
  });
  if (!response.ok || !response.body) {
    throw new StartupError(`${name} is missing from the site (HTTP ${response.status}).`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter))
    .arrayBuffer()
    .catch(() => undefined);
  if (bytes?.byteLength !== file.size || !(await hasDigest(bytes, file.sha256))) {
    throw new StartupError(`${name} arrived cut short or altered.`);
  }
  return bytes;
}

async function hasDigest(bytes: ArrayBuffer, expected: string): Promise<boolean> {
  if (!crypto.subtle) return true; // Plain HTTP has no digests, so there the size must do.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === expected;
}
