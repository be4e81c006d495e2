/** Spreading a terse `PuzzleData` out into what the board and the tracker draw. */

import type { PuzzleData, TileData, TrackedTile } from "../../generated/api";
import { ROW_LETTERS } from "../../generated/constants";

export function puzzleRows(puzzle: PuzzleData): TileData[][] {
  return puzzle.rows.map((row, index) =>
    row.colours.map((colour, place) => {
      const at = `${ROW_LETTERS[index]}${place + 1}`;
      const value = row.values[place] ?? null;
      const state = value === null ? "hidden" : "open";
      return { at, key: at, colour, value, state, misses: puzzle.misses[at] ?? [] };
    }),
  );
}

export function puzzleTracker(puzzle: PuzzleData): TrackedTile[] {
  return puzzle.values.flatMap((value) =>
    (["B", "W"] as const).map((colour) => ({
      colour,
      value,
      seen: puzzle.seen[colour]?.includes(value) ?? false,
    })),
  );
}
