/** `decision`: a game so far, and a few moves. Choose the one that wins most games. */

import type { DecisionDetails, PuzzleData } from "../../../generated/api";
import { t } from "../../../words/words";
import { DecisionScreen } from "../decision/DecisionScreen";
import { PrintedGame } from "../decision/PrintedGame";
import type { PageKind } from ".";

const gameOf = ({ details }: PuzzleData) => (details as DecisionDetails).game;

export const decision: PageKind = {
  Screen: DecisionScreen,
  seated: (puzzle) => ({ ...puzzle, seating: gameOf(puzzle) }),
  letters: (puzzle) => gameOf(puzzle).letters,
  Printed: ({ puzzle }) => <PrintedGame game={gameOf(puzzle)} />,
  printedRules: () => [t("decisions.turn")],
};
