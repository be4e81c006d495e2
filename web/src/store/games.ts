/** Games under way. Every one is kept until it is closed; the one touched last is the current one. */

import { computed, signal } from "@preact/signals";
import { putAside } from "./database";
import { idOf, merge, type Stored, type Written, withDefaults } from "./format";
import { timestamp } from "./merge";
import { read, readAll, remove, tryTransaction, write } from "./records";

/**
 * `save` is Python's, and never read here. `step` grows with each move: of two copies of one game
 * the higher wins, and at equal steps the later. `marks` are the pencil marks. `challenge` is the
 * address, after `#/play/`, of a friend's result on this deal. A game by link is never closed, only
 * `removed` from the list, so that an old link to it can't take a move back.
 */
export type Game = Omit<Stored["game"], "touched"> & { id: string };
type Kept = Stored["game"] & { id: string };

/** The game touched last comes first. */
export const openGames = signal<Kept[]>([]);

const onThisDevice = computed(() => openGames.value.filter(({ origin }) => origin !== "link"));

/**
 * The game at `#/play`; one by link has an address of its own. It follows moves made in another
 * tab, but does not switch to another game started there.
 */
export const currentGame = computed<Game | null>(() => onThisDevice.value[0] ?? null);

/** The ids of games that have ended. Such a game stays open, to show its end, until it is closed. */
export const ended = signal<string[]>([]);

/** The games on this device that can go on: the current one, then by when they were last played. */
export const gamesUnderWay = computed<Game[]>(() =>
  onThisDevice.value.filter(({ id }) => !ended.value.includes(id)),
);

export function noteEnded(id: string): void {
  if (!ended.peek().includes(id)) ended.value = [...ended.peek(), id];
}

/** Make the game with this id the current one, also after a reload. An unknown id does nothing. */
export async function openGame(id: string): Promise<void> {
  const game = openGames.peek().find((game) => game.id === id);
  if (game) await saveGame(game);
}

/** Store a game and make it the current one. `currentGame` changes at once. */
export function saveGame({
  id,
  ...game
}: Omit<Written["game"], "touched"> & { id: string }): Promise<void> {
  const games = openGames.peek();
  const touched = timestamp(...games.map((other) => other.touched));
  const copy = withDefaults<"game">(`game/${id}`, { ...game, touched });
  const written = write(`game/${id}`, copy);
  const old = games.find((other) => other.id === id);
  const others = games.filter((other) => other !== old);
  openGames.value = [{ ...merge<"game">(`game/${id}`, old, copy), id }, ...others];
  return written;
}

/** Remove a game for good: no other tab or import brings it back. The next one becomes current. */
export async function closeGame(id: string): Promise<void> {
  const written = write(`closed/${id}`, true);
  openGames.value = openGames.peek().filter((game) => game.id !== id);
  await Promise.all([written, remove(`game/${id}`)]);
}

/** Close a game whose save the core refuses, keeping it with the other damaged records. */
export async function setGameAside(id: string): Promise<void> {
  const game = openGames.peek().find((game) => game.id === id);
  await tryTransaction((transaction) => putAside(transaction, `game/${id}`, game));
  await closeGame(id);
}

export async function loadGames(): Promise<void> {
  const before = openGames.peek();
  const games: Kept[] = [];
  for (const [key, game] of await readAll<"game">("game/")) {
    const id = idOf(key);
    const known = before.find((old) => old.id === id);
    const unchanged = known?.touched === game.touched && known.helped === game.helped;
    if (!game.removed && (await read(`finished/${id}`))) noteEnded(id);
    if (game.origin !== "link" && (await read(`closed/${id}`))) await remove(key);
    else games.push(unchanged && known.step === game.step ? known : { ...game, id });
  }
  if (openGames.peek() !== before) return loadGames();
  const current = currentGame.peek()?.id;
  const mine = (game: Kept) => Number(game.id === current);
  openGames.value = games.sort((a, b) => mine(b) - mine(a) || b.touched - a.touched);
}
