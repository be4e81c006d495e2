/** The stored format: each kind of record and its shape. Any change of shape needs a new VERSION. */

import * as v from "valibot";

export const VERSION = 1;
export const MAX_NAME = 24;
/** In the year 9987, so that every time is a date of four digits. */
export const LAST_MOMENT = 253e12;
export const THEMES = ["system", "light", "dark"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

const text = (most: number) => v.pipe(v.string(), v.minLength(1), v.maxLength(most));
const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const word = text(64);
const count = v.pipe(upTo(1e9), v.integer());
/** Milliseconds since 1970. */
const moment = upTo(LAST_MOMENT);
const day = v.pipe(
  v.string(),
  v.check((date) => new Date(date).toJSON()?.slice(0, 10) === date),
);
const value = v.pipe(v.number(), v.integer());
const marks = v.record(word, v.pipe(v.array(value), v.maxLength(64)));
const seat = v.nullable(v.pipe(upTo(3), v.integer()));
const name = v.pipe(
  v.string(),
  v.check((typed) => [...typed].length <= MAX_NAME),
);
const seats = v.pipe(
  v.array(v.object({ name, bot: v.nullable(word) })),
  v.minLength(2),
  v.maxLength(4),
);
const save = text(262_144);
/** When each part last changed, so that copies which changed different parts merge. */
const changed = v.record(word, moment);

export const shapes = {
  settings: v.object({
    language: v.nullable(word),
    theme: v.picklist(THEMES),
    speed: v.picklist(SPEEDS),
    setup: v.nullable(v.object({ seats, jokers: v.boolean() })),
    coach: v.nullable(v.boolean()),
    welcomed: v.boolean(),
    shortcuts: v.boolean(),
    changed,
  }),
  game: v.object({
    started: moment,
    save,
    step: count,
    marks,
    helped: v.boolean(),
    guided: v.boolean(),
    touched: moment,
  }),
  closed: v.literal(true),
  finished: v.object({
    finished: moment,
    record: text(65_536),
    save,
    seats,
    jokers: v.boolean(),
    winner: seat,
    resigned: seat,
    helped: v.boolean(),
    accuracy: v.nullable(v.pipe(v.array(v.nullable(upTo(1))), v.maxLength(4))),
  }),
  puzzle: v.object({
    kind: word,
    level: v.nullable(word),
    entries: v.record(word, value),
    marks,
    seconds: upTo(1e9),
    mistakes: count,
    hints: count,
    helpedWith: v.record(word, count),
    solvedOn: v.nullable(day),
    changed,
  }),
  lesson: v.object({ step: count, done: v.boolean(), touched: moment }),
};

export type Kind = keyof typeof shapes;
export type Stored = { [K in Kind]: v.InferOutput<(typeof shapes)[K]> };
/** A record is filed under its kind and its id, such as "puzzle/2027-03-14/hard". */
export type Key<K extends Kind = Kind> = `${K}/${string}`;
export type Entry<K extends Kind = Kind> = [Key<K>, Stored[K]];

export function kindOf<K extends Kind>(key: Key<K>): K {
  return key.slice(0, key.indexOf("/")) as K;
}

export function idOf(key: Key): string {
  return key.slice(key.indexOf("/") + 1);
}

export function isKey(key: unknown): key is Key {
  return (
    typeof key === "string" && /^\w+\/./s.test(key) && Object.hasOwn(shapes, kindOf(key as Key))
  );
}

/** The record in its clean form, or the path of the first field that is wrong. */
export function check<K extends Kind>(
  key: Key<K>,
  found: unknown,
): { record: Stored[K]; fault?: undefined } | { record?: undefined; fault: string } {
  const result = v.safeParse(shapes[kindOf(key)], found, { abortEarly: true });
  return result.success
    ? { record: result.output as Stored[K] }
    : { fault: v.getDotPath(result.issues[0]) ?? "" };
}
