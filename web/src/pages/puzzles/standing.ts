/** How far the player is with each of several puzzles. */

import { useEffect, useState } from "preact/hooks";
import { loadPuzzles, type PuzzleProgress, revision } from "../../store";

export type Standing = "new" | "begun" | "solved";
export type Progresses = Map<string, PuzzleProgress>;

/** A puzzle that was only looked at is still new, though its time is stored. */
export function standing(progress: PuzzleProgress | undefined): Standing {
  if (!progress) return "new";
  const { solvedOn, entries, marks, mistakes, hints } = progress;
  const touched = Object.keys({ ...entries, ...marks }).length + mistakes + hints > 0;
  return solvedOn ? "solved" : touched ? "begun" : "new";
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
