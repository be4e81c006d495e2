/** IndexedDB: opening it, and reading and merging records so that a damaged one is set aside. */

import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import {
  check,
  type Entry,
  isKey,
  type Key,
  type Kind,
  MIGRATIONS,
  merge,
  type Stored,
  VERSION,
} from "./format";
import { add, recount, TALLY, type Tally } from "./tally";

/**
 * Copies of the site in other folders of one origin keep their own data. Copies on a disk share
 * theirs, so that a file that was moved or replaced by a newer one still finds it.
 */
export const NAME = `davinci:${
  location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "")
}`;

const OBJECT_STORES = ["records", "totals", "aside"];
export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** A later release has stored data here. It is left as it is. */
export const newer = signal(false);
/** A tab with an older release holds the database open, so that it cannot be upgraded yet. */
export const blocked = signal(false);
/** How many damaged records are set aside, and how many of those the player has been told of. */
export const setAside = signal(0);
export const acknowledged = signal(0);

/** Damaged records are numbered; the one other key in their object store is "acknowledged". */
export const asideKeys = () => IDBKeyRange.upperBound(Infinity);

export const keysFrom = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Rewrites only the kinds that have a migration, so that a long history doesn't delay the start. */
async function migrate(upgrade: Upgrade, version: number): Promise<void> {
  const records = upgrade.objectStore("records");
  const due = MIGRATIONS.filter(({ to }) => to > version);
  for (const kind of new Set(due.map((step) => step.kind))) {
    for await (const cursor of records.iterate(keysFrom(`${kind}/`))) {
      // A damaged record stays as it is, to be set aside when it is read.
      const { record } = check(cursor.key as Key, cursor.value, version);
      if (record !== undefined) await cursor.update(record);
    }
  }
}

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const database = await openDB(NAME, VERSION, {
    upgrade(fresh, oldVersion, _, upgrade) {
      // A failed request aborts the upgrade, which the opening reports.
      if (oldVersion > 0) return void migrate(upgrade, oldVersion).catch(() => undefined);
      const records = fresh.createObjectStore("records");
      records.createIndex("finished", "finished");
      records.createIndex("record", "record");
      fresh.createObjectStore("totals");
      fresh.createObjectStore("aside", { autoIncrement: true });
    },
    blocked() {
      blocked.value = true;
    },
    blocking: () => database.close(),
  });
  blocked.value = false;
  return database;
}

/** How browsers report a connection that was closed, as Safari does to a tab in the background. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError"];

/** Do some work in one transaction: all of it is stored, or none of it and this rejects. */
export async function transact<T>(
  work: (transaction: Transaction) => Promise<T>,
  retry = true,
): Promise<T> {
  connection ??= connect();
  const used = connection;
  let transaction: Transaction | undefined;
  try {
    transaction = (await used).transaction(OBJECT_STORES, "readwrite");
    const working = work(transaction).catch((error) => {
      if (!transaction?.error) transaction?.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    const { name } = error as Error;
    const lost = CONNECTION_LOST.includes(name);
    if (name === "VersionError") newer.value = true;
    // Storage that was refused can be allowed again, so the next use opens it afresh too.
    if ((lost || !transaction) && connection === used) {
      connection = undefined;
      used.then((old) => old.close()).catch(() => undefined);
    }
    if (lost && retry) return transact(work, false);
    throw error;
  }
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

/** What was found under a key, if it is valid. If not, it moves aside and counts as absent. */
export async function validOrSetAside<K extends Kind>(
  transaction: Transaction,
  key: Key<K>,
  found: unknown,
) {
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
  return found === undefined ? undefined : validOrSetAside(transaction, key, found);
}

/** The records in a range of keys or, with none, all of them. */
export async function getAll<K extends Kind>(transaction: Transaction, range?: IDBKeyRange) {
  const records = transaction.objectStore("records");
  const [keys, found] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  const entries: Entry<K>[] = [];
  for (const [place, key] of (keys as Key<K>[]).entries()) {
    const record: Stored[K] | undefined = await validOrSetAside(transaction, key, found[place]);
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
