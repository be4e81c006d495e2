/** Tells the player that progress is not being saved or was set aside, and how an import goes. */

import { useState } from "preact/hooks";
import { type Key, t } from "../words/words";
import { acknowledge, acknowledged, blocked, newer, setAside } from "./database";
import { saving, tryTransaction } from "./records";
import { noteImport, type Task, task, taskShownInPage, unfinishedImport } from "./task";
import "./notices.css";

type Download = "exportProgress" | "downloadNewer" | "downloadSetAside";

function Close({ onClose }: { onClose: () => void }) {
  const close = () => {
    // The button is about to go, and would take the keyboard's focus with it.
    document.querySelector("main")?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <button type="button" class="button small" onClick={close}>
      {t("store.understood")}
    </button>
  );
}

function Notice(props: { text: Key; label: Key; download: Download; onClose?: () => void }) {
  const [closed, setClosed] = useState(false);
  const [failure, setFailure] = useState<"store.unreadable" | "store.downloadFailed">();
  if (closed) return null;
  const download = async () => {
    const transfer = await import("./transfer").catch(() => null);
    if (!transfer) return setFailure("store.downloadFailed");
    const result = await transfer[props.download]().catch(() => null);
    setFailure(result === null ? "store.unreadable" : undefined);
  };
  const close = () => {
    setClosed(true);
    props.onClose?.();
  };
  return (
    <div class="notice store-notice">
      <p>{t(props.text)}</p>
      {failure && <p role="alert">{t(failure)}</p>}
      <button type="button" class="button small" onClick={download}>
        {t(props.label)}
      </button>
      <Close onClose={close} />
    </div>
  );
}

export function TaskNotice({ state, say, share, onClose }: Task & { onClose?: () => void }) {
  return (
    <div class={state === "failed" ? "notice store-notice" : "notice store-notice good"}>
      <p key={state} role={state === "failed" ? "alert" : undefined}>
        {say()}
      </p>
      {state === "busy" ? (
        <progress value={share} aria-label={say()} aria-live="off" />
      ) : (
        onClose && <Close onClose={onClose} />
      )}
    </div>
  );
}

function acknowledgeDamage(): void {
  acknowledged.value = setAside.value;
  void tryTransaction(acknowledge);
}

function dismissTask(): void {
  task.value = null;
}

export function StoreNotices() {
  const file = unfinishedImport.value;
  return (
    <div role="status">
      {newer.value && <Notice text="store.newer" label="store.download" download="downloadNewer" />}
      {!saving.value && !newer.value && (
        <Notice
          text={blocked.value ? "store.olderTab" : "store.notSaving"}
          label="store.export"
          download="exportProgress"
        />
      )}
      {setAside.value > acknowledged.value && (
        <Notice
          text="store.damaged"
          label="store.download"
          download="downloadSetAside"
          onClose={acknowledgeDamage}
        />
      )}
      {file !== null && (
        <TaskNotice
          state="failed"
          say={() => t("store.unfinished", { file })}
          onClose={() => noteImport(null)}
        />
      )}
      {task.value && !taskShownInPage.value && <TaskNotice {...task.value} onClose={dismissTask} />}
    </div>
  );
}
