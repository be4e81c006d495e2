/** A solved puzzle's result as marks and as text to share. Neither gives anything away. */

import type { PuzzleData } from "../../../generated/api";
import { DAILY_LEVELS, FIRST_DAY, PUZZLE_KINDS } from "../../../generated/constants";
import type { PuzzleProgress } from "../../../store";
import { clock } from "../../../ui/clock";
import { t } from "../../../words/words";
import { type DailyLevel, dayName, daysBetween, isDay } from "../library";
import { boardRows } from "../puzzleTiles";

/** How a tile, or a whole puzzle, was found. */
export type Found = NonNullable<PuzzleProgress["history"]>[string];
/** `up` is a tile that there was no need to find. */
export type Mark = Found | "up";

/** They differ in shape or in lightness, so that no reader depends on their hue. */
export const EMOJI: Record<Mark, string> = { clean: "🟩", slip: "🔶", hint: "💡", up: "⬜" };

export interface Daily {
  day: string;
  level: DailyLevel;
}

export function dailyOf({ id }: PuzzleData): Daily | null {
  const [day = "", named] = id.split("/");
  const level = DAILY_LEVELS.find((level) => level === named);
  return level && isDay(day) ? { day, level } : null;
}

/** "No. 25". A day before the first has no number, and goes by its date. */
export function dayLabel(day: string): string {
  const number = daysBetween(FIRST_DAY, day) + 1;
  return number > 0 ? t("mysteries.number", { number: String(number) }) : dayName(day);
}

export function howFound({ hints, mistakes }: PuzzleProgress): Found {
  return hints > 0 ? "hint" : mistakes > 0 ? "slip" : "clean";
}

/**
 * A mark for each tile, in the rows of the screen. Where finding the tile is the puzzle, all hidden
 * tiles bear the mark of the whole. The first release kept no history, so where its result wasn't
 * clean, nobody knows which tiles to mark, and there are no rows.
 */
export function marksOf(puzzle: PuzzleData, result: PuzzleProgress): Mark[][] {
  const whole = howFound(result);
  const history = result.history ?? {};
  const byTile = PUZZLE_KINDS[puzzle.kind].everyTile;
  if (byTile && whole !== "clean" && Object.keys(history).length === 0) return [];
  return boardRows(puzzle).map(({ tiles, drawn }) =>
    [...tiles, ...(drawn ? [drawn] : [])].map(({ at, value }) => {
      if (value !== null) return "up";
      return byTile ? (history[at] ?? "clean") : whole;
    }),
  );
}

export function factsOf({ seconds, mistakes, hints }: PuzzleProgress): string {
  return [
    t("puzzles.time", { time: clock(seconds) }),
    mistakes ? t("puzzles.mistakes", { count: mistakes }) : t("puzzles.mistakes.none"),
    hints ? t("puzzles.hints", { count: hints }) : t("puzzles.hints.none"),
  ].join(" · ");
}

/** `title` names a puzzle that is no daily. */
export function sharedText(puzzle: PuzzleData, result: PuzzleProgress, title: string): string {
  const daily = dailyOf(puzzle);
  const name = daily ? `${dayLabel(daily.day)} · ${t(`puzzles.level.${daily.level}`)}` : title;
  const rows = marksOf(puzzle, result).map((row) => row.map((mark) => EMOJI[mark]).join(""));
  return [`${t("app.name")} · ${name}`, `✓ ${factsOf(result)}`, ...rows].join("\n");
}
