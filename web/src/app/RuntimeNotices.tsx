// What the runtime has to tell the player: Python's progress, a failure, a new release.
import { useEffect, useState } from "preact/hooks";
import { python } from "../core/requests";
import { failurePutAway, loadedShare } from "../core/Waiting";
import { keepForOffline, takeRelease } from "../offline/updates";
import { route } from "../router";
import { t } from "../words/words";
import "./notices.css";

export function RuntimeNotices() {
  useEffect(() => void keepForOffline(), []);
  useEffect(() => {
    failurePutAway.value = false;
  }, [route.value]);
  const status = python.status.value;
  return (
    <div class="runtime">
      <div role="status">{status.state === "loading" && <Progress />}</div>
      <div class="runtime-notices">
        {status.state === "failed" && <Failure cause={status.cause} detail={status.detail} />}
        <div role="status">{takeRelease.value && <NewRelease take={takeRelease.value} />}</div>
      </div>
    </div>
  );
}

function Progress() {
  return (
    <div class="runtime-progress">
      <div class="runtime-bar" style={{ transform: `scaleX(${loadedShare.value})` }} />
      <span class="spoken">{t("runtime.loading")}</span>
    </div>
  );
}

/** The button that was pressed is about to go, and would take the keyboard's focus with it. */
function focusPage(): void {
  const main = document.querySelector("main");
  if (!main) return;
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

function Failure({ cause, detail }: { cause: "download" | "start"; detail: string }) {
  if (failurePutAway.value) return null;
  // It lies over the table, and a shipped puzzle can be finished without Python.
  const putAway = () => {
    focusPage();
    failurePutAway.value = true;
  };
  const retry = () => {
    focusPage();
    // The files of this release may be gone from the host, so a newer one is the better retry.
    if (takeRelease.value) takeRelease.value();
    else void python.start();
  };
  return (
    <div class="notice runtime-notice" role="alert">
      <p>
        {t(cause === "download" ? "runtime.download_failed" : "runtime.start_failed")}
        <small lang="en">{detail.trim().split("\n").at(-1)}</small>
      </p>
      <button type="button" class="button" onClick={putAway}>
        {t("runtime.later")}
      </button>
      <button type="button" class="button primary" onClick={retry}>
        {t("runtime.retry")}
      </button>
    </div>
  );
}

function NewRelease({ take }: { take: () => void }) {
  const [postponed, setPostponed] = useState(false);
  if (postponed) return null;
  const postpone = () => {
    focusPage();
    setPostponed(true);
  };
  return (
    <div class="notice runtime-notice">
      <p>{t("runtime.new_release")}</p>
      <button type="button" class="button" onClick={postpone}>
        {t("runtime.later")}
      </button>
      <button type="button" class="button primary" onClick={take}>
        {t("runtime.take_release")}
      </button>
    </div>
  );
}
