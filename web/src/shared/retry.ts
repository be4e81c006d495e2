/**
 * The address of a position from a game, to try as a puzzle:
 * `#/puzzle/KIND/POSITION/from/REVIEW/SEAT/SEAT…/YOU`. REVIEW is the review's own address after
 * `#/review/`, a SEAT is `BOT:NAME`, and YOU is the number of the seat that saw this position.
 */

import type { PuzzleSeating, Retry, SeatData } from "../generated/api";
import { BOTS, FEWEST_SEATS, NAME_LIMIT } from "../generated/constants";
import { link } from "../router";

const MARK = "from";

export interface Origin {
  seating: PuzzleSeating;
  /** The address of the review. */
  back: string;
}

/** A seat as one part of an address. The name is free text, so it may not be the last part. */
export function writeSeat({ bot, name }: SeatData): string {
  return `${bot ?? ""}:${name}`;
}

export function readSeat(part: string): SeatData {
  const [bot, ...name] = part.split(":");
  const kept = [...name.join(":")].slice(0, NAME_LIMIT).join("");
  return { bot: BOTS.find((known) => known === bot) ?? null, name: kept };
}

export function retryLink({ kind, position }: Retry, { seating, back }: Origin): string {
  const review = back.replace("#/review/", "");
  return link("puzzle", kind, position, MARK, review, ...seating.seats.map(writeSeat), seating.you);
}

/** Reads what follows the kind in a puzzle's address. A plain link has no origin. */
export function readRetry(path: string[]): { text: string; origin?: Origin } {
  const end = path.includes(MARK) ? path.indexOf(MARK) : path.length;
  // A position's slashes may have lost their encoding on the way.
  const text = path.slice(0, end).join("/");
  const [review, ...players] = path.slice(end + 1, -1);
  const you = Number(path.at(-1));
  if (!review || players.length < FEWEST_SEATS || !(you in players)) return { text };
  const seats = players.map(readSeat);
  return { text, origin: { seating: { seats, you }, back: `#/review/${review}` } };
}
