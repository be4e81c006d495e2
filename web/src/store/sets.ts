/** Sets of puzzles: those made here, those handed out with their results, and a device's pupils. */

import { idOf, type Key, type Stored } from "./format";
import { timestamp } from "./merge";
import { askToPersist } from "./persistence";
import type { PuzzleProgress } from "./puzzles";
import { readAll, write } from "./records";

export type OwnSet = Omit<Stored["set"], "touched" | "removed">;
/** A set's title and code, a result's name and code, or a pupil's name. */
type Named = Pick<Stored["handout"], "name" | "code">;
type Listed<T> = T & { id: string };

type SetKind = "set" | "handout" | "result" | "pupil";

/** The time of each record as it was last read or written, which a change must come after. */
const lastTouched = new Map<Key, number>();

/** The one touched last comes first. */
async function list<K extends SetKind>(prefix: Key<K>): Promise<Listed<Stored[K]>[]> {
  const entries = await readAll<K>(prefix);
  for (const [key, { touched }] of entries) lastTouched.set(key, touched);
  return entries
    .filter(([, { removed }]) => !removed)
    .map(([key, record]) => ({ ...record, id: key.slice(prefix.length) }))
    .sort((a, b) => b.touched - a.touched);
}

function stamp(key: Key, removed: boolean) {
  const touched = timestamp(lastTouched.get(key) ?? 0);
  lastTouched.set(key, touched);
  return { touched, removed };
}

/** Null removes it. Only that fact is kept, so that an older copy can't bring it back. */
function keep(key: Key<Exclude<SetKind, "set">>, named: Named | null): Promise<void> {
  const { name = "", code = "" } = named ?? {};
  return write<"handout">(key as Key<"handout">, { name, code, ...stamp(key, !named) });
}

export const NO_SET: OwnSet = { title: "", notes: "", hints: true, puzzles: [] };

export function loadOwnSets() {
  return list<"set">("set/");
}

export function saveOwnSet(id: string, set: OwnSet | null): Promise<void> {
  if (set?.puzzles.length) void askToPersist();
  return write<"set">(`set/${id}`, { ...(set ?? NO_SET), ...stamp(`set/${id}`, !set) });
}

export function loadHandouts() {
  return list<"handout">("handout/");
}

export function saveHandout(set: { id: string; title: string; code: string }): Promise<void> {
  return keep(`handout/${set.id}`, { name: set.title, code: set.code });
}

/** With it go the names of its pupils. */
export async function removeHandout(setId: string): Promise<void> {
  const [results, pupils] = await Promise.all([loadResults(setId), loadPupils(setId)]);
  await Promise.all([
    keep(`handout/${setId}`, null),
    ...results.map(({ code }) => saveResult(setId, code, null)),
    ...pupils.map(({ id }) => keep(`pupil/${setId}/${id}`, null)),
  ]);
}

export function loadResults(setId: string) {
  return list<"result">(`result/${setId}/`);
}

/** A `name` of null removes it. */
export function saveResult(setId: string, code: string, name: string | null): Promise<void> {
  return keep(`result/${setId}/${code}`, name === null ? null : { name, code });
}

/** Who has worked on this set on this device. The first is the one whose turn it is. */
export function loadPupils(setId: string) {
  return list<"pupil">(`pupil/${setId}/`);
}

/** This also makes it that pupil's turn. */
export function savePupil(setId: string, pupil: string, name: string): Promise<void> {
  return keep(`pupil/${setId}/${pupil}`, { name, code: "" });
}

/** A pupil's progress, by `SET/PUPIL/NUMBER`. It counts for no streak or statistic. */
export async function loadPupilWork(setId: string, pupil: string) {
  const entries = await readAll<"setPuzzle">(`setPuzzle/${setId}/${pupil}/`);
  return new Map<string, PuzzleProgress>(entries.map(([key, work]) => [idOf(key), work]));
}
