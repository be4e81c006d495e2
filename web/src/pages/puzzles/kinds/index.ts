/** The kinds of puzzle in the page. To add one, write its module here and list it below. */

import type { ComponentChildren, ComponentType } from "preact";
import type { PuzzleData } from "../../../generated/api";
import { loadWordsOf } from "../../../words/words";
import type { Attempt } from "../attempt";
import type { Kind } from "../library";
import type { Entries, Outcome } from "../outcomes";
import { mystery } from "./mystery";

/** Where a puzzle stands in the site: what the page around it supplies. */
export interface Setting {
  title: string;
  /** Its lasting address. */
  hash: string;
  head: ComponentChildren;
  /** The button that leads on once it is solved. */
  next: ComponentChildren;
  /** A card above the notes that every puzzle has. */
  about?: ComponentChildren;
  /** More buttons beside the one that starts again. */
  extras?: ComponentChildren;
}

export interface ScreenProps extends Setting {
  attempt: Attempt;
  /** The puzzle's `details`, in the language now chosen. */
  details: unknown;
}

export interface PageKind {
  /** Draws the puzzle on a `Stage`, and plays it through the attempt. */
  Screen: ComponentType<ScreenProps>;
  /** For a kind whose verdict takes more than looking up each entry in `outcomes`. */
  judge?: (puzzle: PuzzleData, entries: Entries) => Outcome;
  /** For a kind that says in its details who holds each row: the puzzle with its `seating`. */
  seated?: (puzzle: PuzzleData) => PuzzleData;
  /** For a kind whose hidden tiles have lasting letters: those, by address. */
  letters?: (puzzle: PuzzleData) => Record<string, string>;
  /** What a worksheet prints under the table. */
  Printed?: ComponentType<{ puzzle: PuzzleData }>;
  /** The rules that a worksheet adds, given its puzzles of this kind. */
  printedRules?: (puzzles: PuzzleData[]) => string[];
}

/** The kind that leads the day comes with the first screen, and the others load by need. */
const KINDS: Record<Kind, () => PageKind | Promise<PageKind>> = {
  mystery: () => mystery,
  crack: async () => (await import("./crack")).crack,
  sure: async () => (await import("./sure")).sure,
  odds: async () => (await import("./odds")).odds,
  decision: async () =>
    (await Promise.all([import("./decision"), loadWordsOf("decision")]))[0].decision,
};

export async function loadKind(kind: Kind): Promise<PageKind> {
  return KINDS[kind]();
}
