/** The route table: the first part of an address, and the page that it loads. */

import type { ComponentType } from "preact";
import type { PageProps } from "./router";

export const routes: Record<string, () => Promise<{ default: ComponentType<PageProps> }>> = {
  play: () => import("../pages/play/PlayPage"),
  settings: () => import("../pages/settings/SettingsPage"),
  stats: () => import("../pages/stats/StatsPage"),
};
