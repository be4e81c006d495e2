/** Starting a game, and filing it when it ends. */

import { ask, cancel } from "../../core/requests";
import type { Screen, StartRequest } from "../../generated/api";
import { rateGame } from "../../shared/rating";
import {
  changeSettings,
  closeGame,
  currentGame,
  type Game,
  gamesUnderWay,
  openGame,
  recordGame,
  saveGame,
  settings,
} from "../../store";

function random(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

/** Whichever game was asked for last is the one that opens, however long Python takes to load. */
const OPENING = { purpose: "open a game" };

/** Deal a new game. One that is under way is kept; one that has ended is closed. */
export async function startGame(request: Omit<StartRequest, "seed">): Promise<void> {
  const saved = await ask("play.start", { ...request, seed: random() }, OPENING);
  const before = currentGame.peek();
  const ended = before && !gamesUnderWay.peek().some(({ id }) => id === before.id);
  const guided = !request.seating && request.deal === undefined;
  const id = random().toString(36);
  const origin = request.seating ? "lot" : "deal";
  void saveGame({ ...saved, id, started: Date.now(), marks: {}, helped: false, guided, origin });
  // Null stands for a coach who is there until the game ends.
  const needsCoach = guided && settings.peek().coach === false;
  void changeSettings({ welcomed: true, ...(needsCoach && { coach: null }) });
  if (ended) void closeGame(before.id);
}

export function resumeGame(id: string): void {
  cancel(OPENING.purpose);
  void openGame(id);
}

/** Go on with the game that this link dealt, or else deal it. */
export async function openDeal(deal: string): Promise<void> {
  const games = gamesUnderWay.peek();
  const { index } = await ask("play.find", { deal, saves: games.map(({ save }) => save) }, OPENING);
  const found = index === null ? undefined : games[index];
  return found ? resumeGame(found.id) : startGame({ deal });
}

/** Change the game with this id, as it stands now. */
export function changeGame(id: string, change: Partial<Game>): void {
  const game = currentGame.peek();
  if (game?.id === id) void saveGame({ ...game, ...change });
}

/** Keeps a game that has ended and, once its guesses are judged, each seat's accuracy. */
export function fileGame({ id, save, helped, origin }: Game, screen: Screen): void {
  const { ending, given: seats, jokers } = screen;
  if (!ending) return;
  void recordGame({ ...ending, id, save, helped, origin, jokers, seats, finished: Date.now() });
  if (settings.peek().coach === null) void changeSettings({ coach: false });
  // If this is refused or cut short, opening the review makes up for it.
  rateGame(ending.record, screen.log.length, { id }).catch(() => undefined);
}
