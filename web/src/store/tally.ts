/**
 * Running totals of all records, kept beside them so that the streak and the statistics cost one
 * read however long someone has played. They are derived: never exported, and rebuilt if lost.
 */

import { type Key, kindOf, type Stored } from "./format";

/** Whole numbers by name. What the names mean is in `puzzleTotals` and `gameTotals`. */
export type Tally = Record<string, number>;

/** Changing what is counted needs a new name here, which has the totals rebuilt. */
export const TALLY = "totals-4";

/** The times, in seconds, at which one bar of the chart of solving times ends and the next starts. */
export const TIME_STEPS = [60, 120, 300, 600, 1200];

export const DAY_MS = 86_400_000;

/** Days since 1970. A bare date is read as UTC, where no clock change stretches a day. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** The streak's one rule: a daily counts for its date if solved on it, or the day before or after. */
function streakTotals(key: Key, solvedOn: string): Tally {
  const date = /^puzzle\/(\d{4}-\d\d-\d\d)\/[^/]+$/.exec(key)?.[1];
  return date && Math.abs(dayNumber(date) - dayNumber(solvedOn)) <= 1
    ? { [`days/${date}`]: 1 }
    : {};
}

/** The numbers of the days that count for the streak, ascending. */
export function solvedDays(tally: Tally): number[] {
  return under(tally, "days/")
    .map(([date]) => dayNumber(date))
    .sort((a, b) => a - b);
}

/** A mystery from a pack or from practice has a level too, but an easy one is no easy `crack`. */
function countedUnder({ kind, level }: Stored["puzzle"]): string {
  if (kind === "mystery") return kind;
  return level ?? (kind === "crack" ? "other" : "table");
}

function puzzleTotals(key: Key, puzzle: Stored["puzzle"]): Tally {
  const totals: Tally = {};
  for (const [technique, times] of Object.entries(puzzle.helpedWith)) {
    totals[`help/${technique}`] = times;
  }
  if (!puzzle.solvedOn) return totals;
  const level = countedUnder(puzzle);
  const bar = TIME_STEPS.filter((step) => puzzle.seconds >= step).length;
  return {
    ...totals,
    ...streakTotals(key, puzzle.solvedOn),
    [`solved/${level}`]: 1,
    [`unaided/${level}`]: Number(puzzle.hints === 0),
    [`seconds/${level}`]: Math.round(puzzle.seconds),
    [`hints/${level}`]: puzzle.hints,
    [`mistakes/${level}`]: puzzle.mistakes,
    [`times/${level}/${bar}`]: 1,
  };
}

/** The seat of the one person among bots, or null if the device was shared or nobody played. */
export function soleSeat({ seats }: Pick<Stored["finished"], "seats">): number | null {
  const people = seats.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** For each method of accuracy: the start of the names of a month's games, and of their sum. */
export const ACCURACY_TOTALS = {
  winAccuracy: ["graded/", "winPermille/"],
  accuracy: ["reviewed/", "permille/"],
} as const;
export type AccuracyField = keyof typeof ACCURACY_TOTALS;

function gameTotals(game: Stored["finished"]): Tally {
  const totals: Tally = { games: 1 };
  const me = soleSeat(game);
  if (game.seats.every(({ bot }) => bot)) return { ...totals, watched: 1 };
  if (me === null) {
    for (const { bot } of game.seats) if (bot) totals[`shared/${bot}`] = 1;
    return totals;
  }
  const result = `${game.winner === me ? "won" : "lost"}${game.helped ? "Helped" : ""}`;
  totals[result] = 1;
  for (const { bot } of game.seats) if (bot) totals[`${result}/${bot}`] = 1;
  const month = new Date(game.finished).toJSON().slice(0, 7);
  for (const [field, [games, permille]] of Object.entries(ACCURACY_TOTALS)) {
    const accuracy = game[field as AccuracyField]?.[me];
    if (typeof accuracy !== "number") continue;
    totals[games + month] = 1;
    totals[permille + month] = Math.round(accuracy * 1000);
  }
  return totals;
}

function totalsOf(key: Key, record: unknown): Tally {
  if (record && kindOf(key) === "puzzle") return puzzleTotals(key, record as Stored["puzzle"]);
  if (record && kindOf(key) === "finished") return gameTotals(record as Stored["finished"]);
  return {};
}

export function add(tally: Tally, totals: Tally, sign = 1): Tally {
  for (const [name, amount] of Object.entries(totals)) {
    tally[name] = (tally[name] ?? 0) + sign * amount;
    if (!tally[name]) delete tally[name];
  }
  return tally;
}

/** Bring a tally up to date with one record's change. */
export function recount(tally: Tally, key: Key, before: unknown, after: unknown): void {
  add(add(tally, totalsOf(key, after)), totalsOf(key, before), -1);
}

/** The totals whose names start with `prefix`, by the rest of their names. */
export function under(tally: Tally, prefix: string): [string, number][] {
  return Object.keys(tally)
    .filter((name) => name.startsWith(prefix))
    .map((name) => [name.slice(prefix.length), tally[name] ?? 0]);
}
