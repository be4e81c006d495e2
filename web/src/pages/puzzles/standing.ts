/** How far the player is with each of several puzzles. */

import { useEffect, useState } from "preact/hooks";
import { DAILY_LEVELS } from "../../generated/constants";
import { loadPuzzles, type PuzzleProgress, revision } from "../../store";
import type { DailyLevel } from "./library";

export type Standing = "new" | "begun" | "solved";
export type Progresses = Map<string, PuzzleProgress>;

/** A puzzle that was only looked at is still new, though its time is stored. */
export function standing(progress: PuzzleProgress | undefined): Standing {
  if (!progress) return "new";
  const { solvedOn, entries, marks, mistakes, hints } = progress;
  const touched = Object.keys({ ...entries, ...marks }).length + mistakes + hints > 0;
  return solvedOn ? "solved" : touched ? "begun" : "new";
}

/** The daily to try after this one, if any is left. */
export function nextLevel(level: DailyLevel, solved: (level: DailyLevel) => boolean) {
  const later = DAILY_LEVELS.slice(DAILY_LEVELS.indexOf(level) + 1);
  return [...later, ...DAILY_LEVELS].find((other) => !solved(other));
}

/** The progress of the puzzles whose ids start with `prefix`, kept in step with other tabs. */
export function useProgresses(prefix: string, first: Progresses = new Map()): Progresses {
  const [progresses, setProgresses] = useState(first);
  useEffect(() => {
    let wanted = true;
    void loadPuzzles(prefix).then((found) => wanted && setProgresses(found));
    return () => {
      wanted = false;
    };
  }, [prefix, revision.value]);
  return progresses;
}
