/** Having a game's guesses rated, a few at a time, so that other requests get their turn. */

import { ask } from "../core/requests";
import type { Ratings } from "../generated/api";
import { noteAccuracy } from "../store";

const STEPS_AT_ONCE = 4;

interface Options {
  /** The finished game whose accuracy is to be kept. */
  id?: string;
  /** Hears each result so far, and answers false to stop. */
  onProgress?: (ratings: Ratings) => boolean;
}

export async function rateGame(record: string, all: number, { id, onProgress }: Options) {
  for (let steps = STEPS_AT_ONCE; ; steps += STEPS_AT_ONCE) {
    const ratings = await ask("review.ratings", { record, steps });
    if (onProgress?.(ratings) === false) return;
    if (steps < all) continue;
    const accuracy = ratings.performances.map((seat) => seat.accuracy);
    if (id) await noteAccuracy(id, accuracy);
    return;
  }
}
