/** The export, import or erasure that is under way or has just ended, for any page to show. */

import { signal } from "@preact/signals";
import { readFlag, writeFlag } from "./local";

export interface Task {
  state: "busy" | "done" | "failed";
  /** A function, so that the sentence follows a change of language. */
  say: () => string;
  /** How much is done, from 0 to 1. */
  share?: number;
}

export const task = signal<Task | null>(null);
/** The settings page shows the task beside its buttons, and the notices then leave it out. */
export const taskShownInPage = signal(false);

/** The name of the file that was being imported when an earlier page was closed or reloaded. */
export const unfinishedImport = signal(readFlag("import"));

/** Note the file whose import starts, or null when there is nothing more to tell the next visit. */
export function noteImport(file: string | null): void {
  writeFlag("import", file);
  unfinishedImport.value = null;
}

// The import may have been running in another tab, which clears the flag when it is done.
addEventListener("storage", () => {
  if (readFlag("import") === null) unfinishedImport.value = null;
});
