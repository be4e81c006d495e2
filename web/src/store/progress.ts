/** Whether anything has been played here. */

import { readAll, readTally } from "./records";

export async function hasProgress(): Promise<boolean> {
  // The totals cover all that is finished, so a long history is never read.
  if (Object.keys(await readTally()).length > 0) return true;
  const begun = await Promise.all((["puzzle/", "lesson/", "game/", "bot/"] as const).map(readAll));
  return begun.flat().length > 0;
}
