/** IndexedDB: opening it, and reading and merging records so that a damaged one is set aside. */

import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import { check, type Entry, isKey, type Key, type Kind, type Stored, VERSION } from "./format";
import { merge } from "./merge";
import { add, recount, TALLY, type Tally } from "./tally";

/**
 * Copies of the site in other folders of one origin keep their own data. Copies on a disk share
 * theirs, so that a file that was moved or replaced by a newer one still finds it.
 */
export const NAME = `davinci:${
  location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "")
}`;

const SHELVES = ["records", "totals", "aside"];
export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** A later release has stored data here. It is left as it is. */
export const newer = signal(false);
/** How many damaged records are set aside, and how many of those the player has been told of. */
export const setAside = signal(0);
export const acknowledged = signal(0);

/** Damaged records are numbered; the one other key on their shelf is "acknowledged". */
export const asideKeys = () => IDBKeyRange.upperBound(Infinity);

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const database = await openDB(NAME, VERSION, {
    upgrade(fresh) {
      const records = fresh.createObjectStore("records");
      records.createIndex("finished", "finished");
      records.createIndex("record", "record");
      fresh.createObjectStore("totals");
      fresh.createObjectStore("aside", { autoIncrement: true });
    },
    blocking() {
      database.close();
      connection = undefined;
    },
  });
  return database;
}

/** Do some work in one transaction: all of it is stored, or none of it and this rejects. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  let transaction: Transaction;
  try {
    connection ??= connect();
    transaction = (await connection).transaction(SHELVES, "readwrite");
  } catch (error) {
    // Browsers drop connections, and storage can be allowed again: the next use tries afresh.
    connection = undefined;
    if ((error as Error).name === "VersionError") newer.value = true;
    throw error;
  }
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

export async function putAside(transaction: Transaction, key: unknown, found: unknown) {
  await transaction.objectStore("aside").add({ key, found });
  await countAside(transaction);
}

export async function countAside(transaction: Transaction): Promise<void> {
  const aside = transaction.objectStore("aside");
  acknowledged.value = Number(await aside.get("acknowledged")) || 0;
  setAside.value = await aside.count(asideKeys());
}

export async function acknowledge(transaction: Transaction): Promise<void> {
  await transaction.objectStore("aside").put(setAside.peek(), "acknowledged");
}

/** What was found under a key, if it is sound. If not, it moves aside and counts as absent. */
export async function sound<K extends Kind>(transaction: Transaction, key: Key<K>, found: unknown) {
  const record = isKey(key) ? check<K>(key, found).record : undefined;
  if (record === undefined) {
    await putAside(transaction, key, found);
    await transaction.objectStore("records").delete(key);
    await transaction.objectStore("totals").clear();
  }
  return record;
}

export async function get<K extends Kind>(transaction: Transaction, key: Key<K>) {
  const found: unknown = await transaction.objectStore("records").get(key);
  return found === undefined ? undefined : sound(transaction, key, found);
}

/** The records in a range of keys or, with none, all of them. */
export async function getAll<K extends Kind>(transaction: Transaction, range?: IDBKeyRange) {
  const records = transaction.objectStore("records");
  const [keys, found] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  const entries: Entry<K>[] = [];
  for (const [place, key] of (keys as Key<K>[]).entries()) {
    const record: Stored[K] | undefined = await sound(transaction, key, found[place]);
    if (record !== undefined) entries.push([key, record]);
  }
  return entries;
}

async function storedTally(transaction: Transaction): Promise<Tally | undefined> {
  const found: unknown = await transaction.objectStore("totals").get(TALLY);
  return v.is(v.record(v.string(), v.number()), found) ? found : undefined;
}

export async function getTally(transaction: Transaction): Promise<Tally> {
  const stored = await storedTally(transaction);
  if (stored) return stored;
  const tally: Tally = {};
  for (const [key, record] of await getAll(transaction)) recount(tally, key, undefined, record);
  await saveTally(transaction, tally);
  return tally;
}

async function saveTally(transaction: Transaction, tally: Tally): Promise<void> {
  // Totals that another release counts in its own way would now be out of date.
  await transaction.objectStore("totals").clear();
  await transaction.objectStore("totals").put(tally, TALLY);
}

/** Merge records, no key twice, into what is stored. */
export async function put(transaction: Transaction, entries: Entry[]): Promise<void> {
  const change: Tally = {};
  await Promise.all(
    entries.map(async ([key, copy]) => {
      const before = await get(transaction, key);
      const after = merge(key, before, copy);
      recount(change, key, before, after);
      await transaction.objectStore("records").put(after, key);
    }),
  );
  if (Object.keys(change).length === 0) return;
  const tally = await storedTally(transaction);
  if (tally) await saveTally(transaction, add(tally, change));
  else await getTally(transaction);
}
