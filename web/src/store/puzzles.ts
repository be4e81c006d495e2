/** Progress in puzzles, by id: "2027-03-14/hard", "ties/3", or "KIND/POSITION" for any other. */

import { idOf, type Written } from "./format";
import { same, timestamp } from "./merge";
import { askToPersist } from "./persistence";
import { read, readAll, write } from "./records";
import { loadStreak } from "./streak";

/**
 * `entries` and `marks` go by address. `helpedWith` counts hints by technique. `hinted` says
 * how far each hint that was counted has been opened, and `history` how each tile was found.
 * `dimmed` has the places, from 0, of a mystery's clues that the player is done with.
 * `solvedOn` is the local date (see `localDate`); the first save that has it is final, so it must
 * hold the result.
 */
export type PuzzleProgress = Omit<Written["puzzle"], "changed">;

/** A pupil's work on a set is kept apart from the player's own, and counts for nothing else. */
export type PuzzleShelf = "puzzle" | "setPuzzle";

/** Each open puzzle as this page knows it, to tell which tiles a save changes. */
const known = new Map<string, Written["puzzle"]>();

/**
 * Load a puzzle to play it, with its entries in the order in which they were made. To show many at
 * a glance, use `loadPuzzles`.
 */
export async function loadPuzzle(
  id: string,
  shelf: PuzzleShelf = "puzzle",
): Promise<PuzzleProgress | null> {
  const before = known.get(id);
  const puzzle = await read<PuzzleShelf>(`${shelf}/${id}`);
  if (known.get(id) !== before) return loadPuzzle(id, shelf);
  if (puzzle) known.set(id, structuredClone(puzzle));
  else known.delete(id);
  if (!puzzle) return null;
  const time = (address: string) => puzzle.changed[address] ?? 0;
  const entries = Object.entries(puzzle.entries).sort(([a], [b]) => time(a) - time(b));
  return { ...puzzle, entries: Object.fromEntries(entries) };
}

/** The puzzles whose ids start with `prefix`: "2027-03" for a month, "ties/" for a pack. */
export async function loadPuzzles(prefix: string): Promise<Map<string, PuzzleProgress>> {
  const entries = await readAll<"puzzle">(`puzzle/${prefix}`);
  return new Map(entries.map(([key, puzzle]) => [idOf(key), puzzle]));
}

/** Only the tiles changed on this page replace what another tab entered. Solved stays solved. */
export async function savePuzzle(
  id: string,
  progress: PuzzleProgress,
  shelf: PuzzleShelf = "puzzle",
): Promise<void> {
  const old = known.get(id);
  const changed = { ...old?.changed };
  const now = timestamp(...Object.values(changed));
  for (const part of ["entries", "marks", "dimmed"] as const) {
    for (const address of Object.keys({ ...old?.[part], ...progress[part] })) {
      if (!same(old?.[part]?.[address], progress[part]?.[address])) changed[address] = now;
    }
  }
  if (progress.solvedOn) {
    changed.solvedOn = now;
    void askToPersist();
  }
  const written = write<PuzzleShelf>(`${shelf}/${id}`, { ...progress, changed });
  known.set(id, structuredClone({ ...progress, changed }));
  await Promise.all([written, progress.solvedOn && loadStreak()]);
}
