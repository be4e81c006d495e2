/** A mystery's clues on paper, where all are open. */

import type { PuzzleData } from "../../../generated/api";
import { allClues, detailsOf, noteOn, spokenClue } from "./mystery";

export function PrintedClues({ puzzle }: { puzzle: PuzzleData }) {
  const clues = allClues(detailsOf(puzzle), {});
  return (
    <>
      <ol class="sheet-clues">
        {clues.map((clue) => (
          <li key={clue.id}>{spokenClue(clue)}</li>
        ))}
      </ol>
      <p class="sheet-small-print">{[...new Set(clues.map(noteOn))].join(" ")}</p>
    </>
  );
}
