// Keeps one whole release for offline use. A newer one waits until the page asks for it.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: EventTarget & {
  /** Written in front of this script by tools/site/assemble.py. */
  precacheList: PrecacheEntry[];
  skipWaiting(): Promise<void>;
};

// Workbox ends the name with the site's own address, which keeps sites on one origin apart.
setCacheNameDetails({ prefix: "davinci" });
precacheAndRoute(self.precacheList, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", (event) => {
  if ((event as MessageEvent).data === "take over") void self.skipWaiting();
});
