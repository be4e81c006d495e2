/** Starting a game, and filing it when it ends. */

import { ask, cancel } from "../../core/requests";
import type { Screen, SeatData, StartRequest } from "../../generated/api";
import { GUEST } from "../../generated/constants";
import { link } from "../../router";
import { dealGame } from "../../shared/dealing";
import { rateGame } from "../../shared/rating";
import { writeSeat } from "../../shared/retry";
import {
  changeSettings,
  currentGame,
  type Game,
  gamesUnderWay,
  openGame,
  recordGame,
  saveGame,
  settings,
} from "../../store";
import { openGames } from "../../store/games";

/** Whichever game was asked for last is the one that opens, however long Python takes to load. */
export const OPENING = { purpose: "open a game" };

export async function startGame(
  request: Omit<StartRequest, "seed">,
  challenge: string | null = null,
): Promise<void> {
  const guided = !request.seating && request.deal === undefined;
  const origin = request.seating ? "lot" : "deal";
  await dealGame((seed) => ask("play.start", { ...request, seed }, OPENING), {
    origin,
    guided,
    helped: false,
    challenge,
  });
  // Null stands for a coach who is there until the game ends.
  const needsCoach = guided && settings.peek().coach === false;
  void changeSettings({ welcomed: true, ...(needsCoach && { coach: null }) });
}

/** A bot from the lab sits at this table, and no link can carry that. */
export function hasOwnBot({ seats }: Screen): boolean {
  return seats.some(({ bot }) => bot === GUEST);
}

export function resumeGame(id: string): void {
  cancel(OPENING.purpose);
  void openGame(id);
}

/** Go on with the game that this link dealt, or else deal it. It keeps a friend's `challenge`. */
export async function openDeal(deal: string, challenge: string | null): Promise<void> {
  const games = gamesUnderWay.peek();
  const { index } = await ask("play.find", { deal, saves: games.map(({ save }) => save) }, OPENING);
  const found = index === null ? undefined : games[index];
  if (!found) return startGame({ deal }, challenge);
  resumeGame(found.id);
  if (challenge) changeGame(found.id, { challenge });
}

/** Change the game with this id, as it stands now, unless another has taken its place at `#/play`. */
export function changeGame(id: string, change: Partial<Game>): void {
  const game = openGames.peek().find((game) => game.id === id);
  if (game && (game.origin === "link" || game === currentGame.peek())) {
    void saveGame({ ...game, ...change });
  }
}

/** The address of a review that names its players, also on a device that has not stored the game. */
export function reviewWithNames(record: string, seats: SeatData[], resigned: number | null) {
  const gaveUp = resigned === null ? [] : ["gave-up", resigned];
  return link("review", record, "seats", ...seats.map(writeSeat), ...gaveUp, "move", 0);
}

/** Keeps a game that has ended and, once it is judged, each seat's accuracy and the player's mistakes. */
export function fileGame({ id, save, helped, origin }: Game, screen: Screen): void {
  const { ending, given: seats, jokers } = screen;
  if (!ending) return;
  void recordGame({ ...ending, id, save, helped, origin, jokers, seats, finished: Date.now() });
  if (settings.peek().coach === null) void changeSettings({ coach: false });
  // If this is refused or cut short, opening the review makes up for it.
  rateGame(ending.record, screen.log.length, { game: { id, save, origin } }).catch(() => undefined);
}
