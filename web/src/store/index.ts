/**
 * The player's stored data, as pages use it. Await `openStore` once, before the first render.
 *
 * A write needs no await: reads see it at once, and it survives a reload that follows it at once.
 * Storage trouble never makes a call fail. It shows in `StoreNotices`, and play goes on in memory.
 *
 * What this file exports is in the first download. Export, import and past games load by need.
 */

import { countAside } from "./database";
import { loadGames } from "./games";
import { open, revision, tryTransaction } from "./records";
import { loadSettings } from "./settings";
import { loadStreak } from "./streak";

export { type FinishedGame, findGame, noteAccuracy, recordGame } from "./finished";
export {
  closeGame,
  currentGame,
  type Game,
  gamesUnderWay,
  openGame,
  saveGame,
  setGameAside,
} from "./games";
export { type LessonProgress, loadLesson, loadLessons, saveLesson } from "./lessons";
export { hasProgress } from "./progress";
export {
  loadPuzzle,
  loadPuzzles,
  type PuzzleProgress,
  type PuzzleShelf,
  savePuzzle,
} from "./puzzles";
export { revision } from "./records";
export { StoreNotices } from "./StoreNotices";
export { changeSettings, type Seat, type Settings, type Setup, settings } from "./settings";
export { localDate, streak, today } from "./streak";

export async function openStore(): Promise<void> {
  await open();
  await new Promise((loaded) => {
    revision.subscribe(() =>
      loaded(Promise.all([loadSettings(), loadGames(), loadStreak(), tryTransaction(countAside)])),
    );
  });
}
