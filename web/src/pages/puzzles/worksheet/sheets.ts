/** A day's or a pack's puzzles under one title, to print or to show. */

import type { PuzzleData } from "../../../generated/api";
import { DAILY_LEVELS } from "../../../generated/constants";
import { link } from "../../../router";
import { t } from "../../../words/words";
import { dayName, inLanguage, isDay, loadDaily, loadPack } from "../library";

export interface Sheet {
  title: string;
  about?: string;
  puzzles: PuzzleData[];
  back: string;
}

export async function loadSheet([source, name = "", ...rest]: string[]): Promise<Sheet | null> {
  if (rest.length > 0) return null;
  if (source === "daily" && isDay(name)) {
    const dailies = await Promise.all(DAILY_LEVELS.map((level) => loadDaily(name, level)));
    const puzzles = dailies.flatMap((daily) => daily?.puzzle ?? []);
    const repeats = dailies[0]?.repeats;
    const about = repeats ? t("puzzles.repeat", { date: dayName(repeats) }) : undefined;
    return { title: dayName(name), about, puzzles, back: link("daily", name) };
  }
  const pack = source === "pack" ? await loadPack(name) : null;
  if (!pack) return null;
  const [title, about] = [inLanguage(pack.title), inLanguage(pack.about)];
  return { title, about, puzzles: pack.puzzles, back: link("puzzles", name) };
}
