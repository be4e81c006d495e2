/** Games under way. Every one is kept until it is closed; the one touched last is the current one. */

import { computed, signal } from "@preact/signals";
import { putAside } from "./database";
import { idOf, type Stored } from "./format";
import { merge, stamp } from "./merge";
import { consult, read, readAll, remove, write } from "./records";

/**
 * `save` is Python's, and never read here. `step` grows with each move: of two copies of one game
 * the higher wins, and at equal steps the later. `marks` are the pencil marks.
 */
export type Game = Omit<Stored["game"], "touched"> & { id: string };
type Kept = Stored["game"] & { id: string };

/** The current game comes first. */
const underWay = signal<Kept[]>([]);

/** It follows moves made in another tab, but does not switch to another game started there. */
export const currentGame = computed<Game | null>(() => underWay.value[0] ?? null);

/** Store a game and make it the current one. `currentGame` changes at once. */
export function saveGame({ id, ...game }: Game): Promise<void> {
  const games = underWay.peek();
  const copy = { ...game, touched: stamp(...games.map(({ touched }) => touched)) };
  const written = write(`game/${id}`, copy);
  const old = games.find((other) => other.id === id);
  const others = games.filter((other) => other !== old);
  underWay.value = [{ ...merge<"game">(`game/${id}`, old, copy), id }, ...others];
  return written;
}

/** Remove a game for good: no other tab or import brings it back. The next one becomes current. */
export async function closeGame(id: string): Promise<void> {
  const written = write(`closed/${id}`, true);
  underWay.value = underWay.peek().filter((game) => game.id !== id);
  await Promise.all([written, remove(`game/${id}`)]);
}

/** Close a game whose save the core refuses, keeping it with the other damaged records. */
export async function setGameAside(id: string): Promise<void> {
  const game = underWay.peek().find((game) => game.id === id);
  await consult((transaction) => putAside(transaction, `game/${id}`, game));
  await closeGame(id);
}

export async function loadGames(): Promise<void> {
  const before = underWay.peek();
  const games: Kept[] = [];
  for (const [key, game] of await readAll<"game">("game/")) {
    const id = idOf(key);
    const known = before.find((old) => old.id === id);
    const unchanged = known?.touched === game.touched && known.helped === game.helped;
    if (await read(`closed/${id}`)) await remove(key);
    else games.push(unchanged && known.step === game.step ? known : { ...game, id });
  }
  if (underWay.peek() !== before) return loadGames();
  const mine = (game: Kept) => Number(game.id === before[0]?.id);
  underWay.value = games.sort((a, b) => mine(b) - mine(a) || b.touched - a.touched);
}
