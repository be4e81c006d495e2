/** Tells the player that progress is not being saved, or that data was set aside. */

import { useState } from "preact/hooks";
import { type Key, t } from "../words/words";
import { acknowledge, acknowledged, newer, setAside } from "./database";
import { consult, saving } from "./records";
import "./notices.css";

type Download = "exportProgress" | "downloadNewer" | "downloadSetAside";

function Notice(props: { text: Key; label: Key; download: Download; onClose?: () => void }) {
  const [state, setState] = useState<"open" | "failed" | "closed">("open");
  if (state === "closed") return null;
  const download = async () => {
    try {
      await (await import("./transfer"))[props.download]();
    } catch {
      setState("failed");
    }
  };
  const close = () => {
    // The button is about to go, and would take the keyboard's focus with it.
    document.querySelector("main")?.focus({ preventScroll: true });
    setState("closed");
    props.onClose?.();
  };
  return (
    <div class="notice store-notice">
      <p>{t(props.text)}</p>
      {state === "failed" && <p role="alert">{t("store.downloadFailed")}</p>}
      <button type="button" class="button small" onClick={download}>
        {t(props.label)}
      </button>
      <button type="button" class="button small" onClick={close}>
        {t("store.understood")}
      </button>
    </div>
  );
}

function acknowledgeDamage(): void {
  acknowledged.value = setAside.value;
  void consult(acknowledge);
}

export function StoreNotices() {
  return (
    <div role="status">
      {newer.value && <Notice text="store.newer" label="store.download" download="downloadNewer" />}
      {!saving.value && !newer.value && (
        <Notice text="store.notSaving" label="store.export" download="exportProgress" />
      )}
      {setAside.value > acknowledged.value && (
        <Notice
          text="store.damaged"
          label="store.download"
          download="downloadSetAside"
          onClose={acknowledgeDamage}
        />
      )}
    </div>
  );
}
