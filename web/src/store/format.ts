/** Keys, versions and checks of stored records. What each kind holds is in kinds.ts. */

import * as v from "valibot";
import { kinds } from "./kinds";

export { SPEEDS, THEMES } from "./kinds";

/** Raised once in each release that changes a shape: an older one would drop what it doesn't know. */
export const VERSION = 2;

export type Kind = keyof typeof kinds;
export type Stored = { [K in Kind]: v.InferOutput<(typeof kinds)[K]["shape"]> };
/** A record in which the fields that have a default may be left out. */
export type Written = { [K in Kind]: v.InferInput<(typeof kinds)[K]["shape"]> };
/** A record is filed under its kind and its id, such as "puzzle/2027-03-14/hard". */
export type Key<K extends Kind = Kind> = `${K}/${string}`;
export type Entry<K extends Kind = Kind> = [Key<K>, Stored[K]];

type Fields = Record<string, unknown>;

/** What brings a record to version `to`, where a default is not enough. Oldest first. */
export const MIGRATIONS: { to: number; kind: Kind; convert: (old: Fields) => Fields }[] = [
  { to: 2, kind: "lesson", convert: (old) => ({ ...old, timesDone: Number(old.done === true) }) },
];

export function kindOf<K extends Kind>(key: Key<K>): K {
  return key.slice(0, key.indexOf("/")) as K;
}

export function idOf(key: Key): string {
  return key.slice(key.indexOf("/") + 1);
}

export function isKey(key: unknown): key is Key {
  return (
    typeof key === "string" && /^\w+\/./s.test(key) && Object.hasOwn(kinds, kindOf(key as Key))
  );
}

/** Whether this release can read what that version wrote. */
export function isKnownVersion(version: unknown): version is number {
  return Number.isInteger(version) && Number(version) >= 1 && Number(version) <= VERSION;
}

/**
 * A record that `version` wrote, in today's clean form, or the path of the first field that is
 * wrong. The database, the journal and imports all migrate through this.
 */
export function check<K extends Kind>(
  key: Key<K>,
  found: unknown,
  version = VERSION,
): { record: Stored[K]; fault?: undefined } | { record?: undefined; fault: string } {
  const kind = kindOf(key);
  const migrated = MIGRATIONS.filter((step) => step.kind === kind && step.to > version).reduce(
    (old, { convert }) => convert(Object(old)),
    found,
  );
  const result = v.safeParse(kinds[kind].shape, migrated, { abortEarly: true });
  return result.success
    ? { record: result.output as Stored[K] }
    : { fault: v.getDotPath(result.issues[0]) ?? "" };
}

/** A record that a page made, with its defaults. A malformed one is a fault in that page. */
export function withDefaults<K extends Kind>(key: Key<K>, written: Written[K]): Stored[K] {
  const { record, fault } = check(key, written);
  if (record === undefined) throw new TypeError(`Cannot store ${key}: bad ${fault}`);
  return record;
}

const mergeRules: { [K in Kind]: { merge: (a: Stored[K], b: Stored[K]) => Stored[K] } } = kinds;

export function merge<K extends Kind>(key: Key<K>, old: Stored[K] | undefined, copy: Stored[K]) {
  return old === undefined ? copy : mergeRules[kindOf(key)].merge(old, copy);
}
