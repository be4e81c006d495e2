/** The one sign that something waits for Python, with the progress of its download. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { downloaded } from "../python/python-files";
import { percent, t } from "../words/words";
import { python } from "./requests";
import { useNoticeable } from "./useNoticeable";
import "./waiting.css";

/** From 0 to 1. The last tenth stands for starting up, which reports no progress. */
export const loadedShare = computed(() => 0.05 + 0.85 * downloaded.value);

/** The notice that Python failed was put away. A new wait or another page brings it back. */
export const failurePutAway = signal(false);

/** Render it for as long as the wait lasts. `text` says what is awaited. */
export function Waiting({ text = t("runtime.working") }: { text?: string }) {
  useEffect(() => {
    failurePutAway.value = false;
  }, []);
  const loading = python.status.value.state === "loading";
  const shown = useNoticeable(true) || loading;
  return (
    <div class="waiting" data-waiting>
      <p role="status">{shown && text}</p>
      {loading && (
        <label>
          <progress value={loadedShare.value} />
          {t("runtime.downloading", { percent: percent(loadedShare.value) })}
        </label>
      )}
    </div>
  );
}
