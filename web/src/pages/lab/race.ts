/** The latest race. It goes on, and its result stays, while one of its games is in the review. */

import { signal } from "@preact/signals";
import type { RaceProgress, RaceRequest } from "../../generated/lab";
import { GuestEnded, GuestLost } from "../../python/guest/guest";
import { askGuest, replaceGuest, troubleOf } from "../../shared/own-bots/requests";
import { passChallenge } from "../../store/lab";
import type { Challenge } from "./Challenges";

export interface Race extends RaceProgress {
  request: RaceRequest;
  challenge?: Challenge;
  state: "running" | "finished" | "stopped" | "failed";
  passed?: boolean;
  /** Why it failed, where Python could not say so itself. */
  trouble?: { text: string; entrant: number | null };
}

export const race = signal<Race | null>(null);

export async function startRace(request: RaceRequest, challenge?: Challenge): Promise<void> {
  let own: Race = { request, challenge, state: "running", games: [], score: null, failure: null };
  race.value = own;
  const change = (part: Partial<Race>) => {
    own = { ...own, ...part };
    if (race.peek()?.request === request) race.value = own;
  };
  const add = (news: RaceProgress) => change({ ...news, games: [...own.games, ...news.games] });
  try {
    add(await askGuest("race", request, add));
    const passed = challenge && !own.failure && (own.score?.wins ?? 0) >= challenge.wins;
    if (passed) passChallenge(challenge.id);
    change({ state: own.failure ? "failed" : "finished", passed });
    // Memory that Python has taken is never given back.
    if (own.failure?.mistake.exhausted) replaceGuest();
  } catch (error) {
    if (error instanceof GuestEnded) return change({ state: "stopped" });
    const entrant = error instanceof GuestLost ? error.entrant : null;
    change({ state: "failed", trouble: { text: troubleOf(error), entrant } });
  }
}
