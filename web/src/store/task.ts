/** The export, import or erasure that is under way or has just ended, for any page to show. */

import { signal } from "@preact/signals";
import { t } from "../words/words";
import { readFlag, writeFlag } from "./local";

export interface Task {
  state: "busy" | "done" | "failed";
  /** A function, so that the sentence follows a change of language. */
  say: () => string;
  /** How much is done, from 0 to 1. */
  share?: number;
}

const cutOff = readFlag("import");
const unfinishedImport: Task | null =
  cutOff === null ? null : { state: "failed", say: () => t("store.unfinished", { file: cutOff }) };

export const task = signal(unfinishedImport);
/** The settings page shows the task beside its buttons, and the notices then leave it out. */
export const taskShownInPage = signal(false);

export function dismissTask(): void {
  if (task.peek() === unfinishedImport) writeFlag("import", null);
  task.value = null;
}

// The import may have been running in another tab, which clears the flag when it is done.
addEventListener("storage", () => {
  if (task.peek() === unfinishedImport && readFlag("import") === null) task.value = null;
});
