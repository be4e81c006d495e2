/** Finished games: keeping them, and finding one by its record. */

import { get } from "./database";
import { type Entry, idOf, type Key, type Stored } from "./format";
import { noteEnded } from "./games";
import { askToPersist } from "./persistence";
import { read, readWith, write } from "./records";

/**
 * `record` is the full record. `resigned` is the seat that gave up: the game is then unfinished and
 * counts as a loss. `winAccuracy` runs from 0 to 1 for each seat, and is null until the review.
 * `accuracy` is that of the first release, which judged guesses alone. The two never mix.
 */
export type FinishedGame = Stored["finished"] & { id: string };

/** The game last recorded or found, so that its accuracy is written without waiting for a read. */
let lastUsed: FinishedGame | undefined;

/** Keep a finished game. Recording it again changes nothing. It does not close the game. */
export function recordGame(game: Omit<FinishedGame, "accuracy" | "winAccuracy">): Promise<void> {
  lastUsed = { ...game, accuracy: null, winAccuracy: null };
  noteEnded(game.id);
  void askToPersist();
  return write(`finished/${game.id}`, lastUsed);
}

export async function noteAccuracy(id: string, winAccuracy: (number | null)[]): Promise<void> {
  const game = lastUsed?.id === id ? lastUsed : await read<"finished">(`finished/${id}`);
  if (game) await write(`finished/${id}`, { ...game, winAccuracy });
}

export function withId([key, game]: Entry<"finished">): FinishedGame {
  return { ...game, id: idOf(key) };
}

export const isFinished = (key: Key) => key.startsWith("finished/");

/** The game with exactly this record, if it was played on this device. Playing on can repeat one. */
export async function findGame(record: string): Promise<FinishedGame | null> {
  const { entries } = await readWith<"finished">(isFinished, async (transaction) => {
    const index = transaction.objectStore("records").index("record");
    const found: Entry<"finished">[] = [];
    for (const key of (await index.getAllKeys(record)) as Key<"finished">[]) {
      const game = await get(transaction, key);
      if (game) found.push([key, game]);
    }
    return found;
  });
  const games = entries.map(withId).filter((game) => game.record === record);
  lastUsed = games.find(({ origin }) => origin !== "review") ?? games[0];
  return lastUsed ?? null;
}
