/**
 * The address of a position from a game, to try as a puzzle:
 * `#/puzzle/KIND/POSITION/from/REVIEW/SEAT/SEAT…/YOU`. REVIEW is the review's own address after
 * `#/review/`, a SEAT is `BOT:NAME`, and YOU is the number of the seat that saw this position.
 */

import type { PuzzleSeating, Retry } from "../generated/api";
import { BOTS, FEWEST_SEATS, NAME_LIMIT } from "../generated/constants";
import { link } from "../router";

const MARK = "from";

export interface Origin {
  seating: PuzzleSeating;
  /** The address of the review. */
  back: string;
}

/** Call this on the review's page: the link leads back to the address that is open. */
export function retryLink({ kind, position }: Retry, { seats, you }: PuzzleSeating): string {
  const review = location.hash.replace(/^#\/?review\//i, "");
  const players = seats.map(({ bot, name }) => `${bot ?? ""}:${name}`);
  return link("puzzle", kind, position, MARK, review, ...players, you);
}

/** Reads what follows the kind in a puzzle's address. A plain link has no origin. */
export function readRetry(path: string[]): { text: string; origin?: Origin } {
  const end = path.includes(MARK) ? path.indexOf(MARK) : path.length;
  // A position's slashes may have lost their encoding on the way.
  const text = path.slice(0, end).join("/");
  const [review, ...players] = path.slice(end + 1, -1);
  const you = Number(path.at(-1));
  if (!review || players.length < FEWEST_SEATS || !(you in players)) return { text };
  const seats = players.map((player) => {
    const [bot, ...name] = player.split(":");
    const kept = [...name.join(":")].slice(0, NAME_LIMIT).join("");
    return { bot: BOTS.find((known) => known === bot) ?? null, name: kept };
  });
  return { text, origin: { seating: { seats, you }, back: `#/review/${review}` } };
}
