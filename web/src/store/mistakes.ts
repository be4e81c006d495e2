/** The player's own faults, which come back as puzzles. index.ts leaves this out. */

import { idOf, type Stored } from "./format";
import { timestamp } from "./merge";
import { readAll, write } from "./records";
import { today } from "./streak";
import { dayNumber } from "./tally";

/** The days until a mistake comes back, by how often in a row it has been got right. */
const INTERVALS = [1, 3, 7];
const RIGHT_TO_LEARN = INTERVALS.length;

/** `view` is the record up to the fault, as the player saw it, and is also its id. */
export type Mistake = Stored["mistake"] & { view: string };

/** A mistake that is already kept stays as it is, since any try outranks none. */
export async function noteMistakes(found: Pick<Mistake, "view" | "move" | "seats">[]) {
  const fresh = { right: 0, tried: 0, due: 0 };
  await Promise.all(
    found.map(({ view, ...fault }) => write<"mistake">(`mistake/${view}`, { ...fault, ...fresh })),
  );
}

/** Gives the days until it comes back, or null once it is learnt. */
export function noteTry({ view, ...mistake }: Mistake, wasRight: boolean): number | null {
  const right = wasRight ? mistake.right + 1 : 0;
  const days = INTERVALS[right] ?? null;
  const due = dayNumber(today.peek()) + (days ?? 0);
  void write(`mistake/${view}`, { ...mistake, right, due, tried: timestamp(mistake.tried) });
  return days;
}

export interface Mistakes {
  /** Those that were tried before come first, so that new ones can't crowd them out. */
  due: Mistake[];
  waiting: number;
  /** Until the next of those that wait. */
  days: number;
  learnt: number;
}

export async function loadMistakes(): Promise<Mistakes> {
  const all = await readAll<"mistake">("mistake/");
  const open = all
    .map(([key, mistake]) => ({ ...mistake, view: idOf(key) }))
    .filter(({ right }) => right < RIGHT_TO_LEARN);
  const now = dayNumber(today.peek());
  const later = open.filter(({ due }) => due > now);
  return {
    due: open.filter(({ due }) => due <= now).sort((a, b) => b.due - a.due),
    waiting: later.length,
    days: later.reduce((soonest, { due }) => Math.min(soonest, due - now), Infinity),
    learnt: all.length - open.length,
  };
}
