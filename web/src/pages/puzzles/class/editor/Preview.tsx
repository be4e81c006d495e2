/** A puzzle's table, small. */

import { Board } from "../../../../board/Board";
import type { PuzzleData } from "../../../../generated/api";
import { boardRows } from "../../puzzleTiles";

export function Preview({ puzzle }: { puzzle: PuzzleData }) {
  return (
    <div class="preview">
      <Board rows={boardRows({ ...puzzle, seating: undefined })} room={8} />
    </div>
  );
}
