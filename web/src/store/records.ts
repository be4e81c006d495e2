/**
 * Reading and writing records. A write is held in memory until the database has it, and reads see
 * both, so everything goes on working when storage is blocked or full.
 */

import { signal } from "@preact/signals";
import * as database from "./database";
import {
  check,
  type Entry,
  isKey,
  type Key,
  type Kind,
  merge,
  type Stored,
  type Written,
  withDefaults,
} from "./format";
import * as journal from "./journal";
import { recount, type Tally } from "./tally";

/** False while progress is held in memory only. */
export const saving = signal(true);
/** Grows when another tab, an import or starting afresh changed the data: time to load again. */
export const revision = signal(0);

/** A database that has not answered a first read by now is done without, until it does. */
const OPEN_TIMEOUT_MS = 5000;

const unsaved = new Map<Key, Stored[Kind]>();
/** What the database last held of the records that were used. A failed read falls back on it. */
const lastSeen = new Map<Key, Stored[Kind]>();
let lastTally: Tally = {};

function forget(): void {
  unsaved.clear();
  lastSeen.clear();
  lastTally = {};
}

const otherTabs = new BroadcastChannel(database.NAME);
otherTabs.onmessage = ({ data }) => {
  if (data === "erased") forget();
  revision.value++;
};
// A page that comes back from the browser's back-forward cache has missed those messages.
addEventListener("pageshow", ({ persisted }) => persisted && revision.value++);

let timedOut = false;

/** Read from the database, or get undefined if it cannot be read. */
export async function tryTransaction<T>(work: (transaction: database.Transaction) => Promise<T>) {
  try {
    return timedOut ? undefined : await database.transact(work);
  } catch {
    saving.value = false;
    return undefined;
  }
}

function addUnsaved([key, record]: Entry): Entry {
  const merged = merge(key, unsaved.get(key), record);
  unsaved.set(key, merged);
  return [key, merged];
}

/** Try to store all that is held, earlier failures included. */
async function flush(): Promise<void> {
  const entries = [...unsaved];
  if (await tryTransaction((transaction) => database.put(transaction, entries).then(() => true))) {
    for (const entry of entries.filter(([key, record]) => unsaved.get(key) === record)) {
      unsaved.delete(entry[0]);
      lastSeen.set(entry[0], merge(entry[0], lastSeen.get(entry[0]), entry[1]));
      journal.removeOwn(entry);
    }
    saving.value = true;
    otherTabs.postMessage("changed");
  }
}

/** Merge a record into the store. It throws at once if the record is malformed, and never rejects. */
export function write<K extends Kind>(key: Key<K>, copy: Written[K]): Promise<void> {
  const entry = addUnsaved([key, withDefaults(key, copy)]);
  if (!database.newer.peek()) journal.note(entry);
  return flush();
}

/**
 * Merge checked records, no key twice, in one transaction. False, with nothing changed, if storage
 * that was working refuses them: holding them would keep every later write from being stored too.
 */
export async function writeBatch(entries: Entry[]): Promise<boolean> {
  if (!saving.peek()) {
    entries.forEach(addUnsaved);
    return true;
  }
  try {
    await database.transact((transaction) => database.put(transaction, entries));
    return true;
  } catch {
    return false;
  }
}

/** After the last batch: have the pages of every tab load their data again. */
export async function announceBatches(): Promise<void> {
  await flush();
  revision.value++;
}

type Find<K extends Kind> = (transaction: database.Transaction) => Promise<Entry<K>[]>;

/**
 * The records whose keys are `wanted`: what `find` gets from the database, merged with those held.
 * `whole` is false if the database could not be read.
 */
export async function readWith<K extends Kind>(wanted: (key: Key) => boolean, find: Find<K>) {
  const among = (records: typeof unsaved) =>
    [...records].filter(([key]) => wanted(key)) as Entry<K>[];
  const copies = among(unsaved);
  const stored = await tryTransaction(find);
  const found = new Map(stored ?? among(lastSeen));
  for (const [key, copy] of copies) found.set(key, merge(key, found.get(key), copy));
  return { entries: [...found], whole: stored !== undefined };
}

async function readRange<K extends Kind>(wanted: (key: Key) => boolean, range: () => IDBKeyRange) {
  const { entries } = await readWith<K>(wanted, async (transaction) => {
    const stored = await database.getAll<K>(transaction, range());
    for (const key of lastSeen.keys()) if (wanted(key)) lastSeen.delete(key);
    for (const [key, record] of stored) lastSeen.set(key, record);
    return stored;
  });
  return entries;
}

export async function read<K extends Kind>(key: Key<K>): Promise<Stored[K] | undefined> {
  const [entry] = await readRange<K>(
    (other) => other === key,
    () => IDBKeyRange.only(key),
  );
  return entry?.[1];
}

/** The records whose keys start with `prefix`. */
export function readAll<K extends Kind>(prefix: Key<K>): Promise<Entry<K>[]> {
  return readRange<K>(
    (key) => key.startsWith(prefix),
    () => database.keysFrom(prefix),
  );
}

export async function readTally(): Promise<Tally> {
  const copies = [...unsaved];
  const stored = await tryTransaction(async (transaction) => {
    const records = await Promise.all(copies.map(([key]) => database.get(transaction, key)));
    lastTally = await database.getTally(transaction);
    return records;
  });
  const tally = { ...lastTally };
  copies.forEach(([key, copy], place) => {
    const before = stored ? stored[place] : lastSeen.get(key);
    recount(tally, key, before, merge(key, before, copy));
  });
  return tally;
}

export async function remove(key: Key<"game">): Promise<void> {
  unsaved.delete(key);
  lastSeen.delete(key);
  journal.removeOwn([key, true]);
  await tryTransaction((transaction) => transaction.objectStore("records").delete(key));
}

/** Erase everything, what was set aside too. False if stored data could not be reached. */
export async function erase(): Promise<boolean> {
  forget();
  journal.remove(journal.notes());
  const erased = await tryTransaction(async (transaction) => {
    for (const name of transaction.objectStoreNames) await transaction.objectStore(name).clear();
    await database.countAside(transaction);
    return true;
  });
  otherTabs.postMessage("erased");
  revision.value++;
  return erased ?? false;
}

function readNote({ text, version }: journal.Note): Entry | undefined {
  try {
    const [key, found] = JSON.parse(text);
    const record = isKey(key) ? check(key, found, version).record : undefined;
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
    return !(entry && addUnsaved(entry));
  });
  const opening = tryTransaction(async (transaction) => {
    for (const { name, text } of damaged) await database.putAside(transaction, name, text);
  }).then(async () => {
    const late = timedOut;
    timedOut = false;
    if (late || notes.length > 0) await flush();
    if (saving.peek()) journal.remove(notes);
    if (late) revision.value++;
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS, true));
  timedOut = (await Promise.race([opening, timeout])) === true;
  if (timedOut) saving.value = false;
}
