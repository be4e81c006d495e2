/** What the page reads off a mystery's details, which the core has worked out. */

import type { ClueData, MysteryDetails, PuzzleData } from "../../../generated/api";
import { botName } from "../../../ui/Portrait";
import { t } from "../../../words/words";
import { type Entries, type Outcome, slipsIn, tilesLeft } from "../outcomes";

/** A clue that is open. A proof's beat and the stored progress speak of it by its `id`. */
export interface Clue extends ClueData {
  id: string;
  /** The bot who says it. */
  speaker: string;
  /** All the tiles that it speaks of are up, so it has nothing left to tell. */
  spent: boolean;
}

/** The player has no seat at a mystery's table. */
const NO_SEAT = -1;

export function detailsOf(puzzle: PuzzleData): MysteryDetails {
  return puzzle.details as MysteryDetails;
}

export function seated(puzzle: PuzzleData): PuzzleData {
  const seats = detailsOf(puzzle).cast.map((bot) => ({ name: "", bot }));
  return { ...puzzle, seating: { seats, you: NO_SEAT } };
}

/** A true number that isn't certain yet is a slip like any other, so a guess teaches nothing. */
export function judge(puzzle: PuzzleData, entries: Entries): Outcome {
  const { needs } = detailsOf(puzzle);
  const certain = (at: string) => needs[at]?.some((way) => way.every((tile) => tile in entries));
  if (slipsIn(puzzle, entries).length > 0 || !Object.keys(entries).every(certain)) return "slip";
  return tilesLeft(puzzle, entries) > 0 ? "unfinished" : "right";
}

export function allClues({ clues, cast, letters }: MysteryDetails, up: Entries): Clue[] {
  return clues.map((clue, index) => ({
    ...clue,
    id: String(index),
    speaker: cast[clue.by] ?? "",
    spent: clue.tiles.every((at) => at in up || !(at in letters)),
  }));
}

/** In the order in which they opened. */
export function openClues(details: MysteryDetails, up: Entries): Clue[] {
  const clues = allClues(details, up);
  return [null, ...Object.keys(up)].flatMap((at) => clues.filter(({ under }) => under === at));
}

export function spokenClue({ speaker, text }: Clue): string {
  return t("mysteries.said", { name: botName(speaker), text });
}

export function isAboutKnowing({ kind }: ClueData): boolean {
  return kind === "knows" || kind === "unsure";
}

/** The small print of a kind of clue that is easily misread. */
export function noteOn(clue: ClueData): string | undefined {
  const { kind } = clue;
  if (isAboutKnowing(clue)) return t("mysteries.note.knew");
  if (kind === "evens") return t("mysteries.note.evens");
  return kind === "even" ? t("mysteries.note.even") : undefined;
}
