// Keeps one whole release for offline use. A newer one waits until the page asks for it.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { RESTORE_COPY } from "./messages";

type Message = MessageEvent & { waitUntil(work: Promise<unknown>): void };

declare const self: {
  /** Written in front of this script by tools/site/assemble.py. */
  precacheList: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: "message", listener: (event: Message) => void): void;
};

// Workbox ends the name with the site's own address, which keeps sites on one origin apart.
setCacheNameDetails({ prefix: "davinci" });
const precache = new PrecacheController();
precache.precache(self.precacheList);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A lost file fails its checksum once the host has a newer release. That release must still open.
setCatchHandler(({ request }) => fetch(request));
clientsClaim();

async function missingFiles(): Promise<[url: string, cacheKey: string][]> {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, cacheKey]) => !kept.has(cacheKey));
}

/** Any site on this origin can empty the caches, and Workbox fills them only at an install. */
async function restoreCopy(event: Message): Promise<boolean> {
  for (const [url, cacheKey] of await missingFiles()) {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    const request = new Request(url, { cache: "no-cache" });
    await Promise.allSettled(precache.strategy.handleAll({ event, request, params }));
  }
  return (await missingFiles()).length === 0;
}

self.addEventListener("message", (event) => {
  // The first is workbox-window's message. A page of version 1, which may be open, sends the second.
  if (event.data?.type === "SKIP_WAITING" || event.data === "take over") void self.skipWaiting();
  if (event.data?.type === RESTORE_COPY) {
    event.waitUntil(restoreCopy(event).then((whole) => event.ports[0]?.postMessage(whole)));
  }
});
