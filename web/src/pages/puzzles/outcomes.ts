/** A verdict without Python: looking entries up in the outcomes that the core has worked out. */

import type { PuzzleData, PuzzleVerdict } from "../../generated/api";
import { PUZZLE_KINDS } from "../../generated/constants";

export type Entries = Record<string, number>;
/** A `slip` is wrong or unproven: only Python tells which, and only when the player asks. */
export type Outcome = PuzzleVerdict["outcome"] | "slip";

function outcomeOfEntry({ outcomes }: PuzzleData, at: string, value: number): Outcome {
  const lists = ([, entries]: [string, string]) =>
    atob(entries).split(" ").includes(`${at}=${value}`);
  return (Object.entries(outcomes).find(lists)?.[0] ?? "wrong") as Outcome;
}

/** The entries that aren't right, in the order of the table, each with its outcome. */
export function slipsIn(puzzle: PuzzleData, entries: Entries): [at: string, outcome: Outcome][] {
  return Object.entries(entries)
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([at, value]): [string, Outcome] => [at, outcomeOfEntry(puzzle, at, value)])
    .filter(([, outcome]) => outcome !== "right");
}

export function tilesLeft({ rows }: PuzzleData, entries: Entries): number {
  const hidden = rows.flatMap(({ values }) => values.filter((value) => value === null));
  return hidden.length - Object.keys(entries).length;
}

export function outcomeOf(puzzle: PuzzleData, entries: Entries): Outcome {
  const unfinished = PUZZLE_KINDS[puzzle.kind].everyTile && tilesLeft(puzzle, entries) > 0;
  return slipsIn(puzzle, entries)[0]?.[1] ?? (unfinished ? "unfinished" : "right");
}
