/** Export, import and starting afresh. Each ends in a sentence on how it went. */

import { MAX_MEGABYTES } from "../../store/export-file";
import { erase, saving } from "../../store/records";
import { noteImport, type Task, task } from "../../store/task";
import {
  type Contents,
  downloadSetAside,
  exportProgress,
  importProgress,
} from "../../store/transfer";
import { list, t } from "../../words/words";

const UNREADABLE: Task = { state: "failed", say: () => t("store.unreadable") };

/** The task goes on, and its outcome is told, if the player leaves for another page. */
export async function run(work: () => Promise<Task | null>): Promise<void> {
  task.value = { state: "busy", say: () => t("settings.busy") };
  task.value = await work();
}

function describe(contents: Contents): { contents: string } {
  const parts = (["puzzles", "games", "underWay", "lessons", "sets", "results", "bots"] as const)
    .filter((kind) => contents[kind] > 0)
    .map((kind) => t(`settings.contents.${kind}`, { count: contents[kind] }));
  if (contents.settings > 0) parts.push(t("settings.contents.settings"));
  return { contents: list(parts) || t("settings.contents.nothing") };
}

export async function exporting(): Promise<Task> {
  const result = await exportProgress();
  if (!result) return UNREADABLE;
  return result.whole
    ? { state: "done", say: () => t("settings.exported", describe(result.contents)) }
    : { state: "failed", say: () => t("settings.exportedPartly", describe(result.contents)) };
}

export async function importing(file: File): Promise<Task> {
  const busy: Task = { state: "busy", say: () => t("settings.importing", { file: file.name }) };
  task.value = busy;
  noteImport(file.name);
  const result = await importProgress(file, (share) => {
    task.value = { ...busy, share };
  });
  noteImport(null);
  if ("refused" in result) {
    const params = { file: file.name, limit: MAX_MEGABYTES, ...result };
    const cause = () => t(`settings.refused.${result.refused}`, params);
    const unchanged = () => `${cause()} ${t("settings.unchanged")}`;
    return { state: "failed", say: result.refused === "partly" ? cause : unchanged };
  }
  const key = saving.peek() ? "settings.imported" : "settings.importedForNow";
  return { state: "done", say: () => t(key, describe(result)) };
}

export async function erasing(): Promise<Task> {
  return (await erase())
    ? { state: "done", say: () => t("settings.erased") }
    : { state: "failed", say: () => t("settings.notErased") };
}

export function downloadingSetAside(): Promise<Task | null> {
  return downloadSetAside().then(
    () => null,
    () => UNREADABLE,
  );
}
