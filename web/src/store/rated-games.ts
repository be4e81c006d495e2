/** The finished games that count for the player's rating. index.ts leaves this out. */

import { BOTS } from "../generated/constants";
import type { FinishedGame } from "./finished";
import { pastGames } from "./past-games";
import { readTally } from "./records";
import type { Seat } from "./settings";
import { soleSeat } from "./tally";

/** Earlier games would move the rating by less than a point, so a long history is never read. */
const MOST_RATED = 500;
/** Games are read a page at a time, so that other reads and writes get in between. */
const PAGE = 125;

/** The opponent, if one person plays against one of the site's own bots. */
export function soleOpponent(seats: Seat[]): string | undefined {
  if (seats.length !== 2 || soleSeat({ seats }) === null) return undefined;
  return BOTS.find((level) => seats.some(({ bot }) => bot === level));
}

/** Why a game against a sole opponent doesn't count, if it doesn't. */
export function whyUnrated({ helped, origin }: Pick<FinishedGame, "helped" | "origin">) {
  if (origin === "review") return "played_on";
  if (origin !== "lot") return "known";
  return helped ? "helped" : undefined;
}

/** The latest games that count, newest first. One that was given up is lost. */
export async function ratedGames() {
  const { won = 0, lost = 0 } = await readTally();
  // The totals say when the last unaided game has been read, which spares a player who is coached.
  let unaidedLeft = won + lost;
  let last: FinishedGame | undefined;
  const rated = [];
  while (unaidedLeft > 0 && rated.length < MOST_RATED) {
    const page = await pastGames(PAGE, last);
    for (const game of page) {
      const { id, finished, seats, winner } = game;
      const [bot, me] = [soleOpponent(seats), soleSeat(game)];
      if (me !== null && !game.helped) unaidedLeft--;
      if (bot && !whyUnrated(game)) rated.push({ id, finished, bot, won: winner === me });
    }
    if (page.length < PAGE) break;
    last = page.at(-1);
  }
  return rated.slice(0, MOST_RATED);
}
