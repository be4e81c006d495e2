/** Finished games, newest first. Only the statistics need this, so index.ts leaves it out. */

import { type Transaction, validOrSetAside } from "./database";
import { type FinishedGame, isFinished, withId } from "./finished";
import type { Entry, Key } from "./format";
import { readWith } from "./records";

/** Up to `count` games, newest first. For the next page, pass the last game of this one. */
export async function pastGames(count: number, after?: FinishedGame): Promise<FinishedGame[]> {
  const order = (a: FinishedGame, b: FinishedGame) =>
    b.finished - a.finished || Number(b.id > a.id) - Number(b.id < a.id);
  const wanted = (entry: Entry<"finished">) => !after || order(after, withId(entry)) < 0;

  async function find(transaction: Transaction) {
    const index = transaction.objectStore("records").index("finished");
    const entries: Entry<"finished">[] = [];
    let cursor = await index.openCursor(after && IDBKeyRange.upperBound(after.finished), "prev");
    for (; cursor && entries.length < count; cursor = await cursor.continue()) {
      const key = cursor.primaryKey as Key<"finished">;
      const game = await validOrSetAside(transaction, key, cursor.value);
      if (game && wanted([key, game])) entries.push([key, game]);
    }
    return entries;
  }

  const { entries } = await readWith<"finished">(isFinished, find);
  return entries.filter(wanted).map(withId).sort(order).slice(0, count);
}
