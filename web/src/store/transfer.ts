/** Getting data out of this browser and into it: export, import, and what was set aside. */

import { openDB } from "idb";
import { download as handOver } from "../ui/download";
import { asideKeys, getAll, NAME, transact } from "./database";
import { type Refusal, readExport, writeExport } from "./export-file";
import { type Entry, idOf, type Kind, kindOf } from "./format";
import { askToPersist } from "./persistence";
import { announceBatches, readWith, writeBatch } from "./records";
import { localDate } from "./streak";

/** Small enough that a page which waits for the database between two batches stays quick. */
const BATCH = 200;

/** What a file holds, in the player's terms: solved puzzles, finished games and finished lessons. */
export type Contents = Record<
  "puzzles" | "games" | "underWay" | "lessons" | "sets" | "results" | "bots" | "settings",
  number
>;

function contentsOf(entries: Entry[]): Contents {
  const keys = new Set<string>(entries.map(([key]) => key));
  const of = <K extends Kind>(kind: K) =>
    entries.filter(([key]) => kindOf(key) === kind) as Entry<K>[];
  // A game that has ended keeps its `game` record for as long as its end is on show.
  const goesOn = (id: string) => !keys.has(`finished/${id}`) && !keys.has(`closed/${id}`);
  return {
    puzzles: of("puzzle").filter(([, puzzle]) => puzzle.solvedOn).length,
    games: of("finished").length,
    underWay: of("game").filter(([key]) => goesOn(idOf(key))).length,
    lessons: of("lesson").filter(([, lesson]) => lesson.done).length,
    sets: of("set").filter(([, set]) => !set.removed).length,
    results: of("result").filter(([, result]) => !result.removed).length,
    bots: of("bot").filter(([, bot]) => !bot.removed).length,
    settings: of("settings").length,
  };
}

function download(subject: string, file: Blob): void {
  handOver(`davinci-${subject}-${localDate()}.json`, file);
}

/**
 * Download everything, also what is held in memory only. If the database cannot be read, the file
 * is not `whole`, and its name says so. Null, and no file, if that leaves nothing.
 */
export async function exportProgress(): Promise<{ contents: Contents; whole: boolean } | null> {
  const { entries, whole } = await readWith(() => true, getAll);
  if (!whole && entries.length === 0) return null;
  download(whole ? "progress" : "progress-partial", writeExport(entries));
  return { contents: contentsOf(entries), whole };
}

/**
 * Merge a file into the store. Nothing is stored until every record has passed its check. Storing
 * goes in batches, and `report` hears the share that is done. If storage gives out after the first
 * batch, the refusal is "partly": importing the file again adds the rest.
 */
export async function importProgress(
  file: Blob,
  report: (share: number) => void = () => {},
): Promise<Contents | Refusal | { refused: "unreadable" | "noRoom" | "partly" }> {
  const entries = await readExport(file).catch(() => ({ refused: "unreadable" as const }));
  if ("refused" in entries) return entries;
  let stored = 0;
  while (stored < entries.length && (await writeBatch(entries.slice(stored, stored + BATCH)))) {
    stored = Math.min(stored + BATCH, entries.length);
    report(stored / entries.length);
  }
  if (stored > 0) {
    await announceBatches();
    void askToPersist();
  }
  if (stored < entries.length) return { refused: stored > 0 ? "partly" : "noRoom" };
  return contentsOf(entries);
}

function dump(found: unknown): Blob {
  const text = JSON.stringify(found, (_, part) => (typeof part === "bigint" ? `${part}` : part), 1);
  return new Blob([text], { type: "application/json" });
}

export async function downloadSetAside(): Promise<void> {
  const found = await transact((transaction) =>
    transaction.objectStore("aside").getAll(asideKeys()),
  );
  download("set-aside", dump({ setAside: found }));
}

/** Download a later release's database as it is, knowing nothing of what it holds. */
export async function downloadNewer(): Promise<void> {
  const database = await openDB(NAME);
  const stores: Record<string, unknown> = {};
  for (const name of database.objectStoreNames) {
    const { store } = database.transaction(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    stores[name] = keys.map((key, place) => ({ key, value: values[place] }));
  }
  database.close();
  download("newer", dump({ version: database.version, stores }));
}
