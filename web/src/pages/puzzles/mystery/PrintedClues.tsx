/** A mystery's clues on paper, where all are open. */

import type { PuzzleData } from "../../../generated/api";
import { t } from "../../../words/words";
import { allClues, detailsOf, spokenClue } from "./mystery";

export function PrintedClues({ puzzle }: { puzzle: PuzzleData }) {
  const clues = allClues(detailsOf(puzzle), {});
  return (
    <ol class="sheet-clues">
      {clues.map((clue) => (
        <li key={clue.id}>{spokenClue(clue)}</li>
      ))}
    </ol>
  );
}

export function printedRules(puzzles: PuzzleData[]): string[] {
  const kinds = puzzles.flatMap((puzzle) => detailsOf(puzzle).clues.map(({ kind }) => kind));
  const knowing = kinds.includes("knows") || kinds.includes("unsure");
  const counting = `${t("mysteries.rule.numbers")} ${t("mysteries.rule.rows")}`;
  return knowing ? [counting, t("mysteries.rule.knew")] : [counting];
}
