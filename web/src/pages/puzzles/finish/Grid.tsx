/** The shared grid as the page draws it. */

import type { PuzzleData } from "../../../generated/api";
import { PUZZLE_KINDS } from "../../../generated/constants";
import type { PuzzleProgress } from "../../../store";
import { list, t } from "../../../words/words";
import { howFound, type Mark, marksOf } from "./result";

const FOUND = ["clean", "slip", "hint"] as const;

function spokenMarks(marks: Mark[]): string {
  const parts = FOUND.flatMap((how) => {
    const count = marks.filter((mark) => mark === how).length;
    return count > 0 ? [t(`finish.tiles.${how}`, { count })] : [];
  });
  return list(parts);
}

export function Grid({ puzzle, result }: { puzzle: PuzzleData; result: PuzzleProgress }) {
  const rows = marksOf(puzzle, result);
  if (rows.length === 0) return null;
  const found = PUZZLE_KINDS[puzzle.kind].everyTile
    ? spokenMarks(rows.flat())
    : t(`finish.found.${howFound(result)}`);
  const label = t("finish.grid", { found });
  return (
    <div class="result-grid" role="img" aria-label={label} title={label}>
      {rows.map((row, r) => (
        <div key={r}>
          {row.map((mark, place) => (
            <i key={place} class={`result-mark ${mark}`} />
          ))}
        </div>
      ))}
    </div>
  );
}
