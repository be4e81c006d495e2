/** `mystery`: name a tile that is certain. It turns up and opens a clue, until all are up. */

import { MysteryScreen } from "../mystery/MysteryScreen";
import { detailsOf, judge, seated } from "../mystery/mystery";
import { PrintedClues, printedRules } from "../mystery/PrintedClues";
import type { PageKind } from ".";

export const mystery: PageKind = {
  Screen: MysteryScreen,
  judge,
  seated,
  letters: (puzzle) => detailsOf(puzzle).letters,
  Printed: PrintedClues,
  printedRules,
};
