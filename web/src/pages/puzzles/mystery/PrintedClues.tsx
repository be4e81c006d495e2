/** A mystery's clues on paper, where all are open. */

import type { PuzzleData } from "../../../generated/api";
import { t } from "../../../words/words";
import { allClues, detailsOf, spokenClue } from "./mystery";

export function PrintedClues({ puzzle }: { puzzle: PuzzleData }) {
  const clues = allClues(detailsOf(puzzle), {});
  const has = (...kinds: string[]) => clues.some(({ kind }) => kinds.includes(kind));
  const smallPrint = [
    ...(has("evens") ? [t("mysteries.rule.rows")] : []),
    ...(has("even", "evens") ? [t("mysteries.note.even")] : []),
    ...(has("knows", "unsure") ? [t("mysteries.rule.knew")] : []),
  ];
  return (
    <>
      <ol class="sheet-clues">
        {clues.map((clue) => (
          <li key={clue.id}>{spokenClue(clue)}</li>
        ))}
      </ol>
      <p class="sheet-small-print">{smallPrint.join(" ")}</p>
    </>
  );
}
