// Adding the bot lab to the offline copy, once it has been opened.
import { until } from "../python/until";
import { KEEP_LAB } from "./messages";
import { offlineCopy } from "./updates";

/** On a first visit the lab's files may have come before there was a service worker to keep them. */
export async function keepLabForOffline(): Promise<void> {
  await until(() => offlineCopy.value === "ready");
  (await navigator.serviceWorker.ready).active?.postMessage({ type: KEEP_LAB });
}
