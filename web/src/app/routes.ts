/** The route table: the first part of an address, and the page that it loads. */

import type { ComponentType } from "preact";
import type { PageProps } from "./router";

export const routes: Record<string, () => Promise<{ default: ComponentType<PageProps> }>> = {
  daily: () => import("../pages/puzzles/DailyPage"),
  play: () => import("../pages/play/PlayPage"),
  puzzle: () => import("../pages/puzzles/LinkPage"),
  puzzles: () => import("../pages/puzzles/PuzzlesPage"),
  settings: () => import("../pages/settings/SettingsPage"),
  stats: () => import("../pages/stats/StatsPage"),
  worksheet: () => import("../pages/puzzles/WorksheetPage"),
};
