// The service worker: Workbox's precache, with a way to check it and to refill it.
// Scripts and runtime files have their hashes in their paths, so two builds cannot mix, and an
// update fetches only what changed. A tab that is left open goes on running the old build.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { encodingsCache, filesCache, retiredCache } from "../platform/cache-names";
import { isOfThisBuild } from "./own-page";

declare const self: ServiceWorkerGlobalScope;

const cacheName = filesCache(self.registration.scope);
const precache: PrecacheController = new PrecacheController({
  cacheName,
  // A refusal fails the install. The old build carries on, and the update is tried again later.
  plugins: [{ cacheWillUpdate: ({ request, response }) => ifOurs(request.url, response) }],
});
precache.precache(self.__WB_MANIFEST);
// Chat apps add tracking queries to links.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(/\/assets\/encodings-/, ({ request }) => keptFromFirstUse(request));

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
  event.waitUntil(caches.delete(retiredCache(self.registration.scope)));
});

self.addEventListener("message", (event) => {
  const reply = async (work?: Promise<unknown>) => {
    await work;
    event.ports[0]?.postMessage((await missing()).length === 0);
  };
  if (event.data === "update") void self.skipWaiting();
  if (event.data === "check") event.waitUntil(reply());
  if (event.data === "refill") event.waitUntil(reply(refill()));
});

async function ifOurs(url: string, response: Response): Promise<Response | null> {
  return (await isOfThisBuild(url, response, precache.getCachedURLs())) ? response : null;
}

/** The reader of files is left out of a first visit, and works offline once it has been used. */
async function keptFromFirstUse(request: Request): Promise<Response> {
  const cache = await caches.open(encodingsCache(self.registration.scope));
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // Some hosts answer a missing file with a page.
  if (response.ok && response.headers.get("Content-Type")?.includes("javascript")) {
    for (const earlier of await cache.keys()) await cache.delete(earlier);
    await cache.put(request, response.clone()).catch(() => {}); // The device may be full.
  }
  return response;
}

async function missing(): Promise<[url: string, key: string][]> {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key));
}

async function refill(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.allSettled(
    (await missing()).map(async ([url, key]) => {
      const integrity = precache.getIntegrityForCacheKey(key);
      const response = await ifOurs(url, await fetch(url, { integrity, cache: "no-cache" }));
      // Copied, because a navigation refuses a response that came by a redirect.
      if (response) await cache.put(key, new Response(await response.blob(), response));
    }),
  );
}
