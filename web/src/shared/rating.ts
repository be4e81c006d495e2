/** Having a game's decisions graded, a few at a time, so that other requests get their turn. */

import { ask } from "../core/requests";
import type { Grades } from "../generated/api";
import { type FinishedGame, noteAccuracy } from "../store";
import { noteMistakes } from "../store/mistakes";

const STEPS_AT_ONCE = 3;

interface Options {
  /** The finished game on this device, whose accuracy and mistakes are to be kept. */
  game?: Pick<FinishedGame, "id" | "save" | "origin"> | null;
  /** Hears each result so far, and answers false to stop. */
  onProgress?: (grades: Grades) => boolean;
}

export async function rateGame(record: string, all: number, { game, onProgress }: Options) {
  for (let steps = STEPS_AT_ONCE; ; steps += STEPS_AT_ONCE) {
    const grades = await ask("review.grades", { record, save: game?.save ?? null, steps });
    // A game that was played on repeats earlier moves, and its player had seen the hidden tiles.
    if (game && game.origin !== "review" && steps >= all) {
      const accuracy = grades.performances.map((seat) => seat.accuracy);
      await Promise.all([noteAccuracy(game.id, accuracy), noteMistakes(grades.mistakes)]);
    }
    if (onProgress?.(grades) === false || steps >= all) return;
  }
}
