/** The latest league. When a bot hangs the guest Python, a new one takes up the remaining games. */

import { signal } from "@preact/signals";
import type {
  LabBot,
  LeagueProgress,
  LeagueTable,
  MistakeData,
  OutcomeData,
} from "../../../generated/lab";
import { GuestEnded, GuestLost } from "../../../python/guest/guest";
import { askGuest, replaceGuest, troubleOf } from "../../../shared/own-bots/requests";
import type { Deals } from "../DealOptions";

export interface LeagueRun {
  state: "running" | "finished" | "stopped" | "failed";
  games: number;
  table?: LeagueTable;
  /** Each entrant's first. */
  mistakes: Map<number, MistakeData>;
  trouble?: string;
}

export const leagueRun = signal<LeagueRun | null>(null);

export async function startLeague(bots: LabBot[], deals: Deals): Promise<void> {
  const outcomes: OutcomeData[] = [];
  const mistakes = new Map<number, MistakeData>();
  const games = (deals.games * bots.length * (bots.length - 1)) / 2;
  leagueRun.value = { state: "running", games, mistakes };
  const change = (part: Partial<LeagueRun>) => {
    const shown = leagueRun.peek();
    if (shown?.mistakes === mistakes) leagueRun.value = { ...shown, ...part };
  };
  const onGame = ({ outcome, mistake, table }: LeagueProgress) => {
    outcomes.push(outcome);
    if (mistake) mistakes.set(outcome.loser, mistake);
    if (table) change({ table });
  };
  for (let hung: number | null = null; ; ) {
    try {
      const table = await askGuest("league", { bots, ...deals, outcomes, hung }, onGame);
      replaceGuest(); // nothing that these bots changed in Python is left for the next run
      return change({ state: "finished", table });
    } catch (error) {
      if (error instanceof GuestEnded) return change({ state: "stopped" });
      hung = error instanceof GuestLost ? error.entrant : null;
      if (hung === null) return change({ state: "failed", trouble: troubleOf(error) });
    }
  }
}
