/** Asks the browser not to clear our storage, as Safari does after seven days without a visit. */

import { signal } from "@preact/signals";
import { readFlag, writeFlag } from "./local";

/** The browser gave no persistent storage, and the player has not yet been told what to do. */
export const adviceDue = signal(readFlag("persistence") === "refused");

/** Call when there is something to keep. It asks only once, since Firefox asks the player. */
export async function askToPersist(): Promise<void> {
  if (readFlag("persistence")) return;
  // Noted first, because a question that the player ignores is never answered.
  writeFlag("persistence", "refused");
  // Without localStorage nothing is kept at all, which has a notice of its own.
  if (!readFlag("persistence")) return;
  // Pages on plain http have no `navigator.storage`.
  if (await navigator.storage?.persist?.().catch(() => false)) writeFlag("persistence", "given");
  else adviceDue.value = true;
}

export function noteAdviceGiven(): void {
  writeFlag("persistence", "advised");
  adviceDue.value = false;
}
