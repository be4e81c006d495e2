/** What puzzles and entries are called. */

import { spokenValue } from "../../board/Tile";
import type { PuzzleData } from "../../generated/api";
import { PUZZLE_KINDS } from "../../generated/constants";
import { list, t } from "../../words/words";
import type { Attempt } from "./attempt";
import { placeOf } from "./puzzleTiles";

/** A `crack` goes by its level alone, and any other kind by its name, with its level if it has several. */
export function sortName({ kind, level }: Pick<PuzzleData, "kind" | "level">): string {
  const [ownName, levelName] = [t(`puzzles.kind.${kind}`), t(`puzzles.level.${level}`)];
  const levels: readonly string[] = PUZZLE_KINDS[kind].levels;
  if (kind === "crack") return levelName;
  return levels.length > 1 && levels.includes(level) ? `${ownName} · ${levelName}` : ownName;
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
