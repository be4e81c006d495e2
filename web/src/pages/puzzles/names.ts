/** What puzzles and results are called. */

import { placeName, spokenValue } from "../../board/Tile";
import type { PuzzleData } from "../../generated/api";
import type { PuzzleProgress } from "../../store";
import { list, t } from "../../words/words";
import type { Attempt } from "./attempt";

/** A crack goes by its level, the other kinds by their own name. */
export function sortName({ kind, level }: Pick<PuzzleData, "kind" | "level">): string {
  return t(kind === "crack" ? `puzzles.level.${level}` : `puzzles.kind.${kind}`);
}

/** What a tile holds now, for a screen reader. */
export function spokenChange({ work }: Attempt, at: string): string {
  const [entry, marks] = [work.entries[at], work.marks[at]];
  const held =
    entry !== undefined
      ? t("board.entry", { value: spokenValue(entry) })
      : marks
        ? t("board.marks", { values: list(marks.map(spokenValue)) })
        : t("puzzles.empty");
  return `${placeName(at)}: ${held}`;
}

export type Standing = "new" | "begun" | "solved";

export function standing(progress: PuzzleProgress | undefined): Standing {
  return progress ? (progress.solvedOn ? "solved" : "begun") : "new";
}

export function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
