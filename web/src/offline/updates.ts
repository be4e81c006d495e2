// Installing the site for offline use, and taking a new release when the player says so.
import { signal } from "@preact/signals";
import { python } from "../core/requests";
import { until } from "../python/until";
import { isSingleFile } from "../release/release";
import { RESTORE_COPY } from "./messages";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const SCRIPT_URL = new URL("service-worker.js", location.href).href;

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

/** When another tab takes a release, this one's files are gone: it follows at its next page. */
function followOtherTabs(container: ServiceWorkerContainer): void {
  const isOurs = () => container.controller?.scriptURL === SCRIPT_URL;
  let wasOurs = isOurs();
  container.addEventListener("controllerchange", () => {
    if (wasOurs || takeRelease.peek()) {
      takeRelease.value = reloadBetweenMoves;
      addEventListener("hashchange", () => location.reload());
    }
    wasOurs = isOurs();
  });
}

/** Installs or restores the offline copy, and looks for a new release. */
async function checkCopy(container: ServiceWorkerContainer): Promise<void> {
  try {
    const { Workbox, messageSW } = await import("workbox-window");
    // A new one each time, since a Workbox stops watching after one later release, good or broken.
    const workbox = new Workbox(SCRIPT_URL);
    workbox.addEventListener("waiting", () => {
      takeRelease.value = () => {
        workbox.addEventListener("controlling", reloadBetweenMoves);
        workbox.messageSkipWaiting();
      };
    });
    const registration = await workbox.register();
    if (registration?.active) workbox.update().catch(() => {}); // fails with no network
    const { active } = await container.ready;
    // Python's files pass through the service worker, which keeps them: no need to fetch them twice.
    await until(() => python.status.value.state !== "loading");
    const whole = active && (await messageSW(active, { type: RESTORE_COPY }));
    offlineCopy.value = whole ? "ready" : "preparing";
  } catch {
    // Private windows and blocked storage refuse service workers. The site then works online.
    offlineCopy.value = "unavailable";
  }
}

export async function keepForOffline(): Promise<void> {
  if (isSingleFile) return;
  const container = serviceWorkers();
  if (!container) {
    offlineCopy.value = "unavailable";
    return;
  }
  followOtherTabs(container);
  // On a first visit Python goes first; the service worker then finds it in the browser's cache.
  if (!container.controller) await until(() => python.status.value.state === "ready");

  let checkedAt = 0;
  const check = () => {
    checkedAt = Date.now();
    void checkCopy(container);
  };
  check();
  addEventListener("online", check);
  // An installed app can stay open for weeks without a navigation, which is when browsers check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checkedAt >= CHECK_EVERY_MS) check();
  });
}

/** Missing without HTTPS, and forbidden in a sandboxed frame. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
