/**
 * How two copies of one record become one. Neither their order nor a repeat changes the result,
 * which is what makes a second tab, a replayed write and an import safe.
 */

import { type Key, type Kind, kindOf, LAST_MOMENT, type Stored } from "./format";

type Numbers = Record<string, number>;

/** The copy that ranks higher. A full tie goes by its text, so that every tab picks the same. */
function higher<T>(a: T, b: T, rank: (copy: T) => number[]): T {
  const other = rank(b);
  const lead = rank(a)
    .map((figure, place) => figure - (other[place] ?? 0))
    .find(Boolean);
  return (lead ? lead > 0 : `${JSON.stringify(a)}` >= `${JSON.stringify(b)}`) ? a : b;
}

function names(a: object, b: object): string[] {
  return Object.keys({ ...a, ...b }).sort();
}

function largest(a: Numbers, b: Numbers): Numbers {
  const of = (numbers: Numbers, name: string) => Number(numbers[name]) || 0;
  return Object.fromEntries(names(a, b).map((name) => [name, Math.max(of(a, name), of(b, name))]));
}

/** Each part from the copy that changed it last. A part that was removed there stays removed. */
function latestParts<T extends object>(a: T, aChanged: Numbers, b: T, bChanged: Numbers): T {
  const parts = names(a, b).map((name) => {
    const copy = (parts: T, changed: Numbers) => ({
      part: parts[name as keyof T],
      at: changed[name] ?? 0,
    });
    const rank = ({ at, part }: ReturnType<typeof copy>) => [at, Number(part !== undefined)];
    return [name, higher(copy(a, aChanged), copy(b, bChanged), rank).part];
  });
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

const rules: { [K in Kind]: (a: Stored[K], b: Stored[K]) => Stored[K] } = {
  settings: (a, b) => ({
    ...latestParts(a, a.changed, b, b.changed),
    changed: largest(a.changed, b.changed),
  }),

  game: (a, b) => ({
    ...higher(a, b, (game) => [game.step, game.touched]),
    helped: a.helped || b.helped,
  }),

  closed: () => true,

  finished(a, b) {
    const first = higher(a, b, (game) => [-game.finished, Number(game.accuracy !== null)]);
    const accuracy = first.accuracy ?? (a.record === b.record ? (a.accuracy ?? b.accuracy) : null);
    return { ...first, helped: a.helped || b.helped, accuracy };
  },

  puzzle(a, b) {
    // The first solution stands, with its time and hints: playing it again cannot undo or better it.
    if (a.solvedOn || b.solvedOn) {
      return higher(a, b, ({ solvedOn, changed }) => [
        solvedOn ? -Date.parse(solvedOn) : -Number.MAX_SAFE_INTEGER,
        -(changed.solvedOn ?? 0),
      ]);
    }
    const { kind, level } = higher(a, b, () => []);
    return {
      kind,
      level,
      entries: latestParts(a.entries, a.changed, b.entries, b.changed),
      marks: latestParts(a.marks, a.changed, b.marks, b.changed),
      seconds: Math.max(a.seconds, b.seconds),
      mistakes: Math.max(a.mistakes, b.mistakes),
      hints: Math.max(a.hints, b.hints),
      helpedWith: largest(a.helpedWith, b.helpedWith),
      solvedOn: null,
      changed: largest(a.changed, b.changed),
    };
  },

  lesson: (a, b) => ({ ...higher(a, b, (lesson) => [lesson.touched]), done: a.done || b.done }),
};

export function merge<K extends Kind>(key: Key<K>, old: Stored[K] | undefined, copy: Stored[K]) {
  return old === undefined ? copy : rules[kindOf(key)](old, copy);
}

let latest = 0;

/** The time of a change: now, but after the times it replaces even if the clock was set back. */
export function stamp(...replaced: number[]): number {
  latest = Math.max(Date.now(), latest + 1, ...replaced.map((time) => time + 1));
  return Math.min(latest, LAST_MOMENT);
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
