/** The shipped puzzles, as the build has laid them out in data files. */

import { ask } from "../../core/requests";
import type {
  DailyTexts,
  PackSummary,
  PuzzleData,
  PuzzleIndex,
  PuzzleList,
  Repeats,
} from "../../generated/api";
import { DAILY_FOLDERS, type DAILY_LEVELS, PUZZLE_KINDS } from "../../generated/constants";
import { hasData, loadData } from "../../release/data";
import { DAY_MS } from "../../store/tally";
import { date, language } from "../../words/words";

export type Kind = PuzzleData["kind"];
export type Level = PuzzleData["level"];

export const KINDS = Object.keys(PUZZLE_KINDS) as Kind[];
export type DailyLevel = (typeof DAILY_LEVELS)[number];

export interface Daily {
  puzzle: PuzzleData;
  /** The date whose puzzle this is, if the library has none for this day. */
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

/** The puzzles of ten days or of a pack. Those that hold words come in the chosen language. */
async function loadList(name: string): Promise<PuzzleData[]> {
  const file = [`${name}.${language.peek()}`, name].find(hasData);
  return file ? (await loadData<PuzzleList>(file)).puzzles : [];
}

/** The dailies that are in one file with this one: their dates differ only in the last digit. */
export function loadTenDays(day: string, level: DailyLevel): Promise<PuzzleData[]> {
  return loadList(`${DAILY_FOLDERS[level]}/${day.slice(0, -1)}`);
}

/** The offline copy has the files of only some days. For the others it has each puzzle's text. */
async function openFromText(id: string): Promise<PuzzleData | undefined> {
  const request = (await loadData<DailyTexts>("daily-texts")).puzzles[id];
  return request && ask("puzzle.open", { ...request, id });
}

export async function loadDaily(day: string, level: DailyLevel): Promise<Daily | null> {
  const shipped = (date: string) =>
    loadTenDays(date, level).then(
      (puzzles) => puzzles.find(({ id }) => id === `${date}/${level}`),
      () => openFromText(`${date}/${level}`),
    );
  const own = await shipped(day);
  if (own) return { puzzle: own, repeats: null };
  const { dates } = await loadData<Repeats>("repeats");
  const repeats = dates.at(daysBetween("1970-01-01", day) % dates.length) ?? day;
  const old = await shipped(repeats);
  return old ? { puzzle: { ...old, id: `${day}/${level}` }, repeats } : null;
}

const FIRST_MYSTERY = "first-mystery";

export async function loadFirstMystery(): Promise<PuzzleData> {
  const puzzle = await loadData<PuzzleData>(`${FIRST_MYSTERY}.${language.peek()}`);
  return { ...puzzle, id: FIRST_MYSTERY };
}

/** A daily, a pack's puzzle or the first mystery, in the language now chosen. */
export async function loadShipped(id: string): Promise<PuzzleData | undefined> {
  const [group = "", name] = id.split("/");
  if (id === FIRST_MYSTERY) return loadFirstMystery();
  if (isDay(group)) return (await loadDaily(group, name as DailyLevel))?.puzzle;
  return (await loadList(`pack/${group}`)).find((puzzle) => puzzle.id === id);
}

export async function loadPack(id: string): Promise<Pack | null> {
  const [{ packs }, puzzles] = await Promise.all([loadIndex(), loadList(`pack/${id}`)]);
  const summary = packs.find((pack) => pack.id === id);
  return summary ? { ...summary, puzzles } : null;
}
