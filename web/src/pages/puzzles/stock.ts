/** The shipped puzzles, as the build has laid them out in data files. */

import type {
  PackSummary,
  PuzzleData,
  PuzzleIndex,
  PuzzleList,
  Repeats,
} from "../../generated/api";
import { hasData, loadData } from "../../release/data";
import { DAY_MS } from "../../store/tally";
import { date, language } from "../../words/words";

export type Kind = PuzzleData["kind"];
export type Level = PuzzleData["level"];

export const KINDS: Kind[] = ["crack", "sure", "odds"];
export const LEVELS: Level[] = ["easy", "medium", "hard", "table"];

export interface Day {
  day: string;
  /** One for each level, in order. */
  puzzles: PuzzleData[];
  /** The date whose puzzles these are, if the stock has none for this day. */
  repeats: string | null;
}

export interface Pack extends PackSummary {
  puzzles: PuzzleData[];
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** A bare date is read as UTC, where no clock change makes a day longer or shorter. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toJSON().slice(0, 10);
}

export function dayName(day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }) {
  return date(new Date(day), { ...style, timeZone: "UTC" });
}

export function inLanguage(texts: Record<string, string>): string {
  return texts[language.value] ?? "";
}

export function loadIndex(): Promise<PuzzleIndex> {
  return loadData("packs");
}

export async function loadMonth(day: string): Promise<PuzzleData[]> {
  const name = `daily/${day.slice(0, 7)}`;
  return hasData(name) ? (await loadData<PuzzleList>(name)).puzzles : [];
}

async function shipped(day: string): Promise<PuzzleData[]> {
  const month = await loadMonth(day);
  return LEVELS.flatMap((level) => month.filter(({ id }) => id === `${day}/${level}`));
}

export async function loadDay(day: string): Promise<Day> {
  const own = await shipped(day);
  if (own.length === LEVELS.length) return { day, puzzles: own, repeats: null };
  const { dates } = await loadData<Repeats>("repeats");
  const repeats = dates.at(daysBetween("1970-01-01", day) % dates.length) ?? day;
  const puzzles = (await shipped(repeats)).map((old) => ({ ...old, id: `${day}/${old.level}` }));
  return { day, puzzles, repeats };
}

export async function loadPack(id: string): Promise<Pack | null> {
  if (!hasData(`pack/${id}`)) return null;
  const [{ packs }, list] = await Promise.all([loadIndex(), loadData<PuzzleList>(`pack/${id}`)]);
  const summary = packs.find((pack) => pack.id === id);
  return summary ? { ...summary, puzzles: list.puzzles } : null;
}
