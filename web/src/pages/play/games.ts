/** Starting a game, and filing it when it ends. */

import { ask } from "../../core/requests";
import type { Screen, StartRequest } from "../../generated/api";
import { judgeGame } from "../../shared/judging";
import {
  changeSettings,
  closeGame,
  currentGame,
  type Game,
  recordGame,
  saveGame,
  settings,
} from "../../store";

function random(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

let starting: Promise<void> | null = null;

/** Deal a new game, closing `after`. A second call while one is being dealt deals no other. */
export function startGame(request: Omit<StartRequest, "seed">, after?: string): Promise<void> {
  starting ??= ask("play.start", { ...request, seed: random() })
    .then((saved) => {
      const guided = !request.seating && request.deal === undefined;
      const id = random().toString(36);
      void saveGame({ ...saved, id, started: Date.now(), marks: {}, helped: false, guided });
      void changeSettings({ welcomed: true });
      if (after) void closeGame(after);
    })
    .finally(() => {
      starting = null;
    });
  return starting;
}

/** Change the game with this id, as it stands now. */
export function changeGame(id: string, change: Partial<Game>): void {
  const game = currentGame.peek();
  if (game?.id === id) void saveGame({ ...game, ...change });
}

/** Keeps a game that has ended and, once its guesses are judged, each seat's accuracy. */
export function fileGame({ id, save, helped }: Game, screen: Screen): void {
  const { ending, given, jokers } = screen;
  if (!ending) return;
  void recordGame({ ...ending, id, save, helped, jokers, seats: given, finished: Date.now() });
  if (settings.peek().coach === null) void changeSettings({ coach: false });
  // If this is refused or cut short, opening the review makes up for it.
  judgeGame(ending.record, screen.log.length, { id }).catch(() => undefined);
}
