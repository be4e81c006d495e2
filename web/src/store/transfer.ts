/** Getting data out of this browser and into it: export, import, and what was set aside. */

import { openDB } from "idb";
import { asideKeys, getAll, NAME } from "./database";
import { type Refusal, readExport, writeExport } from "./export-file";
import { type Entry, kindOf } from "./format";
import { consult, readWith, writeAll } from "./records";
import { localDate } from "./streak";

/** What a file holds, in the player's terms: solved puzzles, games of any state, finished lessons. */
export type Contents = { puzzles: number; games: number; lessons: number };

function contentsOf(entries: Entry[]): Contents {
  const count = (wanted: (entry: Entry) => unknown) => entries.filter(wanted).length;
  return {
    puzzles: count(([, record]) => record !== true && "solvedOn" in record && record.solvedOn),
    games: count(([key]) => ["game", "finished"].includes(kindOf(key))),
    lessons: count(([, record]) => record !== true && "done" in record && record.done),
  };
}

function download(subject: string, file: Blob): void {
  const link = document.createElement("a");
  link.download = `davinci-${subject}-${localDate()}.json`;
  link.href = URL.createObjectURL(file);
  link.click();
  // Safari reads the file only after the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
}

/** Download everything, also what is held in memory only. */
export async function exportProgress(): Promise<Contents> {
  const entries = await readWith("", (transaction) => getAll(transaction));
  download("progress", writeExport(entries));
  return contentsOf(entries);
}

/** Merge a file into the store, whole or not at all. */
export async function importProgress(
  file: Blob,
): Promise<Contents | Refusal | { refused: "unreadable" | "noRoom" }> {
  const entries = await readExport(file).catch(() => ({ refused: "unreadable" as const }));
  if ("refused" in entries) return entries;
  return (await writeAll(entries)) ? contentsOf(entries) : { refused: "noRoom" };
}

function dump(found: unknown): Blob {
  const text = JSON.stringify(found, (_, part) => (typeof part === "bigint" ? `${part}` : part), 1);
  return new Blob([text], { type: "application/json" });
}

export async function downloadSetAside(): Promise<void> {
  const found = await consult((transaction) =>
    transaction.objectStore("aside").getAll(asideKeys()),
  );
  if (found) download("set-aside", dump({ setAside: found }));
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
