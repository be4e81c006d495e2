/** Making a new game the current one. */

import type { Saved } from "../generated/api";
import { closeGame, currentGame, type Game, gamesUnderWay, saveGame } from "../store";

export function random(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

type Settings = Pick<Game, "origin" | "helped" | "guided"> & Partial<Pick<Game, "challenge">>;

/** A game that is under way is kept; one that has ended is closed. */
export async function dealGame(deal: (seed: number) => Promise<Saved>, settings: Settings) {
  const saved = await deal(random());
  const before = currentGame.peek();
  const ended = before && !gamesUnderWay.peek().some(({ id }) => id === before.id);
  const id = random().toString(36);
  void saveGame({ ...saved, ...settings, id, started: Date.now(), marks: {} });
  if (ended) void closeGame(before.id);
}
