// Keeps one whole release for offline use. A newer one waits until the page asks for it.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { dropOldLabFiles, keepLab, keepLabIfOpened, labFile, labFiles } from "./lab-copy";
import { KEEP_LAB, RESTORE_COPY } from "./messages";

const DAYS_AHEAD = 21;
const DAY_MS = 24 * 60 * 60 * 1000;

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Message = MessageEvent & Lasting;

declare const self: {
  /** Written in front of this script by tools/site/assemble.py. */
  precacheList: PrecacheEntry[];
  /** Likewise: each file of dailies, with the start of its ten dates, such as "2027-03-1". */
  dailyFiles: Record<string, string>;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: Message) => void): void;
};

// Workbox ends the name with the site's own address, which keeps sites on one origin apart.
setCacheNameDetails({ prefix: "davinci" });
const precache = new PrecacheController();
precache.addToCacheList(self.precacheList);
self.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(keepLabIfOpened));
});
self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(dropOldLabFiles).then(keepComingDailies));
});
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
const dailyFiles = new Map(
  Object.entries(self.dailyFiles).map(([path, dates]) => [
    new URL(path, location.href).href,
    dates,
  ]),
);
registerRoute(
  ({ url }) => dailyFiles.has(url.href),
  ({ url }) => keptDailies(url.href),
);
registerRoute(
  ({ url }) => labFiles.has(url.href),
  ({ request }) => labFile(request),
);
// A lost file fails its checksum once the host has a newer release. That release must still open.
setCatchHandler(({ request }) => fetch(request));
clientsClaim();

/** All dailies would be a fifth of the copy, so their files are kept as they are needed. */
async function keptDailies(url: string): Promise<Response> {
  // Workbox clears this cache of all unlisted files when a new release takes over.
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = await cache.match(url);
  if (kept) return kept;
  const response = await fetch(url);
  if (response.headers.get("Content-Type")?.includes("json"))
    await cache.put(url, response.clone());
  return response;
}

/** These then open offline without waiting for Python. */
function keepComingDailies(): Promise<unknown> {
  const dates = Array.from({ length: DAYS_AHEAD }, (_, later) =>
    new Date(Date.now() + (later - 1) * DAY_MS).toJSON(),
  );
  const coming = [...dailyFiles].filter(([, start]) => dates.some((day) => day.startsWith(start)));
  return Promise.allSettled(coming.map(([url]) => keptDailies(url)));
}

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
  await keepComingDailies();
  await keepLabIfOpened();
  return (await missingFiles()).length === 0;
}

self.addEventListener("message", (event) => {
  // The first is workbox-window's message. A page of version 1, which may be open, sends the second.
  if (event.data?.type === "SKIP_WAITING" || event.data === "take over") void self.skipWaiting();
  if (event.data?.type === KEEP_LAB) event.waitUntil(keepLab());
  if (event.data?.type === RESTORE_COPY) {
    event.waitUntil(restoreCopy(event).then((whole) => event.ports[0]?.postMessage(whole)));
  }
});
