// Installing the site for offline use, and taking a new release when the player says so.
import { signal } from "@preact/signals";
import { python } from "../core/requests";
import { until } from "../python/until";
import { isSingleFile } from "../release/release";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Whether the whole site will open with no network. The single file always does. */
export const offlineCopy = signal<"preparing" | "ready" | "unavailable">(
  isSingleFile ? "ready" : "preparing",
);

/** Takes the new release; null while there is none. */
export const takeRelease = signal<(() => void) | null>(null);

async function reloadBetweenMoves(): Promise<void> {
  await until(() => !python.busy.value || python.status.value.state !== "ready");
  location.reload();
}

function offer(worker: ServiceWorker): void {
  takeRelease.value = () => {
    navigator.serviceWorker.addEventListener("controllerchange", reloadBetweenMoves);
    worker.postMessage("take over");
  };
}

function watch(registration: ServiceWorkerRegistration): void {
  const look = () => {
    if (registration.waiting && registration.active) offer(registration.waiting);
    registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  look();

  // An installed app can stay open for weeks without a navigation, which is when browsers check.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

/** When another tab takes a release, this one's files are gone: it follows at its next page. */
function followOtherTabs(container: ServiceWorkerContainer): void {
  const isOurs = () => container.controller?.scriptURL === scriptUrl();
  let wasOurs = isOurs();
  container.addEventListener("controllerchange", () => {
    if (wasOurs || takeRelease.peek()) {
      takeRelease.value = reloadBetweenMoves;
      addEventListener("hashchange", () => location.reload());
    }
    wasOurs = isOurs();
  });
}

const scriptUrl = () => new URL("service-worker.js", location.href).href;

export async function keepForOffline(): Promise<void> {
  try {
    const container = navigator.serviceWorker;
    if (isSingleFile || !container) return;
    followOtherTabs(container);
    // On a first visit Python goes first; the service worker then finds it in the browser's cache.
    if (!container.controller) await until(() => python.status.value.state === "ready");
    watch(await container.register(scriptUrl()));
  } catch {
    // Private windows and blocked storage refuse service workers. The site then works online.
  }
}
