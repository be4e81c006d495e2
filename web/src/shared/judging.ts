/** Having a game's guesses judged, a few at a time, so that other requests get their turn. */

import { ask } from "../core/requests";
import type { Judged } from "../generated/api";
import { noteAccuracy } from "../store";

const STEPS_AT_ONCE = 4;

interface Options {
  /** The finished game whose accuracy is to be kept. */
  id?: string;
  /** Hears each result so far, and answers false to stop. */
  onProgress?: (judged: Judged) => boolean;
}

export async function judgeGame(record: string, all: number, { id, onProgress }: Options) {
  for (let steps = STEPS_AT_ONCE; ; steps += STEPS_AT_ONCE) {
    const judged = await ask("review.judged", { record, steps });
    if (onProgress?.(judged) === false) return;
    if (steps < all) continue;
    const accuracy = judged.scores.map((score) => score.accuracy);
    if (id) await noteAccuracy(id, accuracy);
    return;
  }
}
