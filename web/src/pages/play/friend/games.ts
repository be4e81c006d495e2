/** Starting a game by link, and keeping what its links bring. */

import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { ask } from "../../../core/requests";
import type { LinkedGame, OpenedLink, Seating } from "../../../generated/api";
import { random } from "../../../shared/dealing";
import { changeSettings, type Game, saveGame, settings } from "../../../store";
import { ended, openGames } from "../../../store/games";
import { DAY_MS } from "../../../store/tally";
import { changeGame, OPENING } from "../games";

/** A game that has ended stays listed for this long, since its last link may still be needed. */
const LISTED_AFTER_END_MS = 7 * DAY_MS;

/** Those that have ended come last. */
export const gamesByLink = computed<Game[]>(() => {
  const games = openGames.value.filter(({ origin, removed }) => origin === "link" && !removed);
  const over = games.filter(({ id }) => ended.value.includes(id));
  return [
    ...games.filter((game) => !over.includes(game)),
    ...over.filter(({ touched }) => Date.now() - touched < LISTED_AFTER_END_MS),
  ];
});

/** The game, and its step, that was last opened by a link older than this device's copy. */
export const openedByOlderLink = signal<{ id: string; step: number } | null>(null);

export function knownGame(id: string): Game | undefined {
  return openGames.value.find((game) => game.id === id);
}

function keep({ id, save, step }: LinkedGame): void {
  const fresh = { started: Date.now(), marks: {}, helped: false, guided: false };
  void saveGame({ ...fresh, ...knownGame(id), id, save, step, origin: "link", removed: false });
  if (!settings.peek().welcomed) void changeSettings({ welcomed: true });
}

/** One seed for as long as a screen shows, so that a second tap gives the same game again. */
export function useSeed(): number {
  return useState(random)[0];
}

/** Resolves to the code of the new game. */
export async function startByLink(seating: Seating, seed: number): Promise<string> {
  const game = await ask("friend.start", { seating, seed }, OPENING);
  keep(game);
  return game.code;
}

/** Resolves to the code of the next game at this table, in which `seat` starts. */
export async function rematchByLink({ save }: Game, seat: number, seed: number): Promise<string> {
  const game = await ask("friend.rematch", { save, seat, seed }, OPENING);
  keep(game);
  return game.code;
}

/** Stores what a link adds to the game `id`. One that contradicts it counts only with `follow`. */
export async function openTurn(id: string, code: string, follow: boolean): Promise<OpenedLink> {
  const known = knownGame(id)?.save ?? null;
  const opened = await ask("friend.open", { code, known, follow, seed: random() }, OPENING);
  if (opened.standing !== "contradicts") keep(opened);
  openedByOlderLink.value = opened.standing === "older" ? opened : null;
  return opened;
}

/** Resolves to the code of the game's last link. */
export async function giveUp({ id, save, step }: Game): Promise<string> {
  const saved = await ask("play.act", { save, step, holder: null, action: "resign" });
  changeGame(id, saved);
  return (await ask("friend.link", { save: saved.save })).code;
}
