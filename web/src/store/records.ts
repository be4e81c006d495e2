/**
 * Reading and writing records. A write is held in memory until the database has it, and reads see
 * both, so everything goes on working when storage is blocked or full.
 */

import { signal } from "@preact/signals";
import * as database from "./database";
import { check, type Entry, isKey, type Key, type Kind, type Stored } from "./format";
import * as journal from "./journal";
import { merge } from "./merge";
import { recount, type Tally } from "./tally";

/** False while progress is held in memory only. */
export const saving = signal(true);
/** Grows when another tab, an import or starting afresh changed the data: time to load again. */
export const revision = signal(0);

/** A database that has not answered a first read by now is done without, until it does. */
const PATIENCE_MS = 5000;

const held = new Map<Key, Stored[Kind]>();
const otherTabs = new BroadcastChannel(database.NAME);
otherTabs.onmessage = ({ data }) => {
  if (data === "erased") held.clear();
  revision.value++;
};
// A page that comes back from the browser's back-forward cache has missed those messages.
addEventListener("pageshow", ({ persisted }) => persisted && revision.value++);

let silent = false;

/** Read from the database, or get undefined if it cannot be read. */
export async function consult<T>(work: (transaction: database.Transaction) => Promise<T>) {
  try {
    return silent ? undefined : await database.transact(work);
  } catch {
    saving.value = false;
    return undefined;
  }
}

function hold([key, record]: Entry): Entry {
  const merged = merge(key, held.get(key), record);
  held.set(key, merged);
  return [key, merged];
}

/** Try to store all that is held, earlier failures included. */
async function flush(): Promise<void> {
  const entries = [...held];
  if (await consult((transaction) => database.put(transaction, entries).then(() => true))) {
    for (const entry of entries.filter(([key, record]) => held.get(key) === record)) {
      held.delete(entry[0]);
      journal.strikeOwn(entry);
    }
    saving.value = true;
    otherTabs.postMessage("changed");
  }
}

/** Merge a record into the store. It throws at once if the record is malformed, and never rejects. */
export function write<K extends Kind>(key: Key<K>, copy: Stored[K]): Promise<void> {
  const { record, fault } = check(key, copy);
  if (record === undefined) throw new TypeError(`Cannot store ${key}: bad ${fault}`);
  const entry = hold([key, record]);
  if (!database.newer.peek()) journal.note(entry);
  return flush();
}

/**
 * Merge many checked records, no key twice. False, with nothing changed, if storage that was working
 * has no room for them: holding them would keep every later write from being stored too.
 */
export async function writeAll(entries: Entry[]): Promise<boolean> {
  if (saving.peek()) {
    try {
      await database.transact((transaction) => database.put(transaction, entries));
    } catch {
      return false;
    }
  } else entries.forEach(hold);
  await flush();
  revision.value++;
  return true;
}

export async function read<K extends Kind>(key: Key<K>): Promise<Stored[K] | undefined> {
  const copy = held.get(key) as Stored[K] | undefined;
  const stored = await consult((transaction) => database.get(transaction, key));
  return copy === undefined ? stored : merge(key, stored, copy);
}

/** What `find` gets from the database, merged with the held records whose keys start with `prefix`. */
export async function readWith<K extends Kind>(
  prefix: Key<K> | "",
  find: (transaction: database.Transaction) => Promise<Entry<K>[]>,
): Promise<Entry<K>[]> {
  const copies = [...held].filter(([key]) => key.startsWith(prefix)) as Entry<K>[];
  const found = new Map(await consult(find));
  for (const [key, copy] of copies) found.set(key, merge(key, found.get(key), copy));
  return [...found];
}

/** The records whose keys start with `prefix`. */
export function readAll<K extends Kind>(prefix: Key<K>): Promise<Entry<K>[]> {
  return readWith(prefix, (transaction) =>
    database.getAll<K>(transaction, IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  );
}

export async function readTally(): Promise<Tally> {
  const copies = [...held];
  const [stored, tally] = (await consult(async (transaction) => {
    const records = await Promise.all(copies.map(([key]) => database.get(transaction, key)));
    return [records, await database.getTally(transaction)] as const;
  })) ?? [[], {}];
  copies.forEach(([key, copy], place) => {
    recount(tally, key, stored[place], merge(key, stored[place], copy));
  });
  return tally;
}

export async function remove(key: Key<"game">): Promise<void> {
  held.delete(key);
  journal.strikeOwn([key, true]);
  await consult((transaction) => transaction.objectStore("records").delete(key));
}

/** Erase everything, what was set aside too. False if stored data could not be reached. */
export async function erase(): Promise<boolean> {
  held.clear();
  journal.strike(journal.notes());
  const erased = await consult(async (transaction) => {
    for (const shelf of transaction.objectStoreNames) await transaction.objectStore(shelf).clear();
    await database.countAside(transaction);
    return true;
  });
  otherTabs.postMessage("erased");
  revision.value++;
  return erased ?? false;
}

function readNote([, text]: journal.Note): Entry | undefined {
  try {
    const [key, found] = JSON.parse(text);
    const record = isKey(key) ? check(key, found).record : undefined;
    return record === undefined ? undefined : [key, record];
  } catch {
    return undefined;
  }
}

/** Open the database, and finish the writes that an earlier page had no time or room for. */
export async function open(): Promise<void> {
  const notes = journal.notes();
  const damaged = notes.filter((note) => {
    const entry = readNote(note);
    return !(entry && hold(entry));
  });
  const opening = consult(async (transaction) => {
    for (const [name, text] of damaged) await database.putAside(transaction, name, text);
  }).then(async () => {
    const late = silent;
    silent = false;
    if (late || notes.length > 0) await flush();
    if (saving.peek()) journal.strike(notes);
    if (late) revision.value++;
  });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
  silent = (await Promise.race([opening, patience])) === true;
  if (silent) saving.value = false;
}
