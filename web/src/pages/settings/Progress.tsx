/** Export, import and starting afresh, each with a sentence on how it went. */

import { useRef, useState } from "preact/hooks";
import { setAside } from "../../store/database";
import { MAX_MEGABYTES } from "../../store/export-file";
import { erase, saving } from "../../store/records";
import {
  type Contents,
  downloadSetAside,
  exportProgress,
  importProgress,
} from "../../store/transfer";
import { Confirm } from "../../ui/Dialog";
import { list, t } from "../../words/words";

/** `say` is a function, so that the sentence follows a change of language. */
interface Outcome {
  state: "busy" | "done" | "failed";
  say: () => string;
}

function describe(contents: Contents): { contents: string } {
  const parts = (["puzzles", "games", "lessons"] as const)
    .filter((kind) => contents[kind] > 0)
    .map((kind) => t(`settings.contents.${kind}`, { count: contents[kind] }));
  return { contents: list([...parts, t("settings.contents.settings")]) };
}

async function exporting(): Promise<Outcome> {
  const contents = await exportProgress();
  return { state: "done", say: () => t("settings.exported", describe(contents)) };
}

async function importing(file: File): Promise<Outcome> {
  const result = await importProgress(file);
  if ("refused" in result) {
    const params = { file: file.name, limit: MAX_MEGABYTES, ...result };
    const say = () =>
      `${t(`settings.refused.${result.refused}`, params)} ${t("settings.unchanged")}`;
    return { state: "failed", say };
  }
  const key = saving.peek() ? "settings.imported" : "settings.importedForNow";
  return { state: "done", say: () => t(key, describe(result)) };
}

async function erasing(): Promise<Outcome> {
  return (await erase())
    ? { state: "done", say: () => t("settings.erased") }
    : { state: "failed", say: () => t("settings.notErased") };
}

export function Progress() {
  const [outcome, setOutcome] = useState<Outcome>();
  const [confirming, setConfirming] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const busy = outcome?.state === "busy";

  const run = async (work: () => Promise<Outcome>) => {
    setOutcome({ state: "busy", say: () => t("settings.busy") });
    setOutcome(await work());
  };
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
        <div role="status">
          {outcome && outcome.state !== "failed" && (
            <p class="notice good settings-outcome">{outcome.say()}</p>
          )}
        </div>
        {outcome?.state === "failed" && (
          <p class="notice settings-outcome" role="alert">
            {outcome.say()}
          </p>
        )}
      </div>
      {setAside.value > 0 && (
        <div class="cluster">
          <p class="soft">{t("settings.setAside", { count: setAside.value })}</p>
          {button(t("settings.setAside.download"), downloadSetAside)}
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
