/** What puzzles and entries are called. */

import { spokenValue } from "../../board/Tile";
import type { PuzzleData } from "../../generated/api";
import { PUZZLE_KINDS } from "../../generated/constants";
import { list, t } from "../../words/words";
import type { Attempt } from "./attempt";
import { placeOf } from "./puzzleTiles";

/** A kind that has several levels goes by its level, any other by its own name. */
export function sortName({ kind, level }: Pick<PuzzleData, "kind" | "level">): string {
  return t(
    PUZZLE_KINDS[kind].levels.length > 1 ? `puzzles.level.${level}` : `puzzles.kind.${kind}`,
  );
}

/** What a tile holds now, for a screen reader. */
export function spokenChange({ puzzle, work }: Attempt, at: string): string {
  const [entry, marks] = [work.entries[at], work.marks[at]];
  const held =
    entry !== undefined
      ? t("board.entry", { value: spokenValue(entry) })
      : marks
        ? t("board.marks", { values: list(marks.map(spokenValue)) })
        : t("puzzles.empty");
  return `${placeOf(puzzle, at)}: ${held}`;
}
