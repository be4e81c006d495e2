/** Export, import and starting afresh, each with a sentence on how it went. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { setAside } from "../../store/database";
import { TaskNotice } from "../../store/StoreNotices";
import { task, taskShownInPage } from "../../store/task";
import { Confirm } from "../../ui/Dialog";
import { t } from "../../words/words";
import { downloadingSetAside, erasing, exporting, importing, run } from "./tasks";

export function Progress() {
  const [confirming, setConfirming] = useState(false);
  const [persisted, setPersisted] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const state = task.value?.state;
  const busy = state === "busy";

  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted, () => {}), [state]);
  useLayoutEffect(() => {
    taskShownInPage.value = true;
    return () => {
      taskShownInPage.value = false;
      if (task.peek()?.state !== "busy") task.value = null;
    };
  }, []);

  const picked = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await run(() => importing(file));
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  const button = (label: string, act: () => unknown) => (
    <button type="button" class="button" aria-disabled={busy} onClick={() => busy || act()}>
      {label}
    </button>
  );

  return (
    <section class="card">
      <h2>{t("settings.progress")}</h2>
      <p>{t("settings.progress.about")}</p>
      <div>
        <div class="cluster settings-actions">
          {button(t("store.export"), () => run(exporting))}
          {button(t("settings.import"), () => picker.current?.click())}
          {button(t("settings.afresh"), () => setConfirming(true))}
        </div>
        <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
        <div role="status" class="settings-outcome">
          {task.value && <TaskNotice {...task.value} />}
        </div>
      </div>
      <p class="soft small">{t(persisted ? "settings.persisted" : "settings.notPersisted")}</p>
      {setAside.value > 0 && (
        <div class="cluster">
          <p class="soft">{t("settings.setAside", { count: setAside.value })}</p>
          {button(t("settings.setAside.download"), () => run(downloadingSetAside))}
        </div>
      )}
      {confirming && (
        <Confirm
          title={t("settings.afresh.title")}
          text={t("settings.afresh.warning")}
          action={t("settings.afresh.confirm")}
          onConfirm={() => run(erasing)}
          onClose={() => setConfirming(false)}
        />
      )}
    </section>
  );
}
