/** Finished games: keeping them, finding one by its record, and listing them newest first. */

import { get, sound, type Transaction } from "./database";
import { type Entry, idOf, type Key, type Stored } from "./format";
import { read, readWith, write } from "./records";

/**
 * `record` is the full record. `resigned` is the seat that gave up: the game is then unfinished and
 * counts as a loss. `accuracy` runs from 0 to 1 for each seat, and is null until the review.
 */
export type FinishedGame = Stored["finished"] & { id: string };

/** The game last recorded or found, so that its accuracy is written without waiting for a read. */
let atHand: FinishedGame | undefined;

/** Keep a finished game. Recording it again changes nothing. It does not close the game. */
export function recordGame(game: Omit<FinishedGame, "accuracy">): Promise<void> {
  atHand = { ...game, accuracy: null };
  return write(`finished/${game.id}`, atHand);
}

export async function noteAccuracy(id: string, accuracy: (number | null)[]): Promise<void> {
  const game = atHand?.id === id ? atHand : await read<"finished">(`finished/${id}`);
  if (game) await write(`finished/${id}`, { ...game, accuracy });
}

function withId([key, game]: Entry<"finished">): FinishedGame {
  return { ...game, id: idOf(key) };
}

/** The game with exactly this record, if it was played on this device. */
export async function findGame(record: string): Promise<FinishedGame | null> {
  const entries = await readWith<"finished">("finished/", async (transaction) => {
    const index = transaction.objectStore("records").index("record");
    const key = (await index.getKey(record)) as Key<"finished"> | undefined;
    const game = key && (await get(transaction, key));
    return game ? [[key, game]] : [];
  });
  atHand = entries.map(withId).find((game) => game.record === record);
  return atHand ?? null;
}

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
      const game = await sound(transaction, key, cursor.value);
      if (game && wanted([key, game])) entries.push([key, game]);
    }
    return entries;
  }

  const entries = await readWith<"finished">("finished/", find);
  return entries.filter(wanted).map(withId).sort(order).slice(0, count);
}
