/** The route table: the first part of an address, and the page that it loads. */

import type { ComponentType } from "preact";
import DailyPage from "../pages/puzzles/DailyPage";
import type { PageProps } from "../router";

export const routes: Record<string, () => Promise<{ default: ComponentType<PageProps> }>> = {
  // Most visits start here, so it comes with the shell.
  daily: async () => ({ default: DailyPage }),
  class: () => import("../pages/puzzles/class/ClassPage"),
  lab: () => import("../pages/lab/LabPage"),
  learn: () => import("../pages/learn/LearnPage"),
  mistakes: () => import("../pages/mistakes/MistakesPage"),
  play: () => import("../pages/play/PlayPage"),
  puzzle: () => import("../pages/puzzles/LinkPage"),
  puzzles: () => import("../pages/puzzles/PuzzlesPage"),
  review: () => import("../pages/review/ReviewPage"),
  set: () => import("../pages/puzzles/set/SetPage"),
  settings: () => import("../pages/settings/SettingsPage"),
  solver: () => import("../pages/solver/SolverPage"),
  stats: () => import("../pages/stats/StatsPage"),
  turn: () => import("../pages/play/friend/TurnPage"),
  worksheet: () => import("../pages/puzzles/worksheet/WorksheetPage"),
};
