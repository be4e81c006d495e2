/** Endless practice: the next puzzle is made in the background, and a shipped one fills in. */

import { ask } from "../../core/requests";
import type { PuzzleData } from "../../generated/api";
import { DAILY_LEVELS, PUZZLE_KINDS } from "../../generated/constants";
import { link } from "../../router";
import { loadPuzzles, localDate } from "../../store";
import { language } from "../../words/words";
import {
  addDays,
  daysBetween,
  KINDS,
  type Kind,
  type Level,
  loadIndex,
  loadTenDays,
} from "./library";
import { detailsOf } from "./mystery/mystery";

export type Sort = Pick<PuzzleData, "kind" | "level">;

/** A decision can't be made while a player waits, so it has no levels to practise at. */
export type PracticeKind = Exclude<Kind, "decision">;
export const PRACTICE_KINDS = KINDS.filter(
  (kind) => PUZZLE_KINDS[kind].levels.length > 0,
) as PracticeKind[];

interface Order {
  made: Promise<PuzzleData>;
  ready: boolean;
}

const orders = new Map<string, Order>();
/** What was handed out on this visit, by id: it opens without Python, and doesn't fill in twice. */
export const handedOut = new Map<string, PuzzleData>();

// A puzzle's details hold words.
language.subscribe(() => {
  orders.clear();
  handedOut.clear();
});

const keyOf = ({ kind, level }: Sort) => `${kind}/${level}`;
const below = (limit: number) => Math.floor(Math.random() * limit);

export function linkTo({ kind, text }: PuzzleData): string {
  return link("puzzle", kind, text);
}

async function make({ kind, level }: Sort): Promise<PuzzleData> {
  const request = { kind, level, seed: below(2 ** 31) };
  const { puzzle } = await ask("puzzle.practice", request, { background: true });
  return puzzle ?? make({ kind, level });
}

export function prepare(sort: Sort): Order {
  const order = orders.get(keyOf(sort)) ?? { made: make(sort), ready: false };
  orders.set(keyOf(sort), order);
  order.made.then(
    () => {
      order.ready = true;
    },
    () => orders.delete(keyOf(sort)),
  );
  return order;
}

/** A daily mystery gives up its number, and takes the level that its link would have. */
function undated(puzzle: PuzzleData): PuzzleData {
  const id = `${puzzle.kind}/${puzzle.text}`;
  if (puzzle.kind !== "mystery") return { ...puzzle, id };
  const details = { ...detailsOf(puzzle), number: null };
  return { ...puzzle, id, level: details.difficulty as Level, details };
}

/** A daily of a day gone by that the player hasn't touched, as a puzzle of its own. */
async function fillIn(sort: Sort): Promise<PuzzleData | undefined> {
  const level = DAILY_LEVELS.find((level) => level === sort.kind || level === sort.level);
  if (!level) return undefined;
  const { first } = await loadIndex();
  const today = localDate();
  const day = addDays(first, below(daysBetween(first, today)));
  const [nearby, dailies, others] = await Promise.all([
    loadTenDays(day, level),
    loadPuzzles(day.slice(0, 7)),
    loadPuzzles(`${sort.kind}/`),
  ]);
  const unseen = nearby
    .filter(({ id }) => id < today && !dailies.has(id))
    .map(undated)
    .filter((puzzle) => keyOf(puzzle) === keyOf(sort))
    .filter(({ id }) => !others.has(id) && !handedOut.has(id));
  return unseen[below(unseen.length)];
}

export async function nextPractice(sort: Sort): Promise<PuzzleData> {
  const order = prepare(sort);
  let puzzle = order.ready ? undefined : await fillIn(sort).catch(() => undefined);
  if (!puzzle) {
    puzzle = await order.made;
    orders.delete(keyOf(sort));
  }
  handedOut.set(puzzle.id, puzzle);
  return puzzle;
}
