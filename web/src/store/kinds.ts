/**
 * Each kind of stored record: its shape, and how two copies of it become one.
 *
 * To add a field, give it a default with `v.optional`: older records get that when they are read.
 * To add a kind, add it to `kinds`: the database, the journal, export and import then carry it.
 * A merge must give the same result in any order and when repeated, which is what makes a second
 * tab, a replayed write and an import safe.
 */

import * as v from "valibot";
import { NAME_LIMIT } from "../generated/constants";
import { eachPart, higher, LAST_MOMENT, largest, latestParts } from "./merge";

export const THEMES = ["system", "light", "dark"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
/** How a puzzle's tile was found. Of two accounts of one tile, the later in this list stands. */
const TILE_HISTORIES = ["clean", "slip", "hint"] as const;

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
  v.check((typed) => [...typed].length <= NAME_LIMIT),
);
const seats = v.pipe(
  v.array(v.object({ name, bot: v.nullable(word) })),
  v.minLength(2),
  v.maxLength(4),
);
const seating = v.optional(v.nullable(v.object({ seats, jokers: v.boolean() })), null);
const save = text(262_144);
/** Tiles dealt by lot; a given deal, which its player may know; a game by link; or playing on. */
const origin = v.optional(v.picklist(["lot", "deal", "link", "review"]), "lot");
/** When each part last changed, so that copies which changed different parts merge. */
const changed = v.record(word, moment);

const accuracy = v.nullable(v.pipe(v.array(v.nullable(upTo(1))), v.maxLength(4)));

function kind<Shape extends v.GenericSchema>(
  shape: Shape,
  merge: (a: v.InferOutput<Shape>, b: v.InferOutput<Shape>) => v.InferOutput<Shape>,
) {
  return { shape, merge };
}

const settings = kind(
  v.object({
    language: v.optional(v.nullable(word), null),
    theme: v.optional(v.picklist(THEMES), "system"),
    speed: v.optional(v.picklist(SPEEDS), "normal"),
    setup: seating,
    setupByLink: seating,
    coach: v.optional(v.nullable(v.boolean()), null),
    welcomed: v.optional(v.boolean(), false),
    shortcuts: v.optional(v.boolean(), true),
    sound: v.optional(v.boolean(), true),
    changed,
  }),
  (a, b) => ({
    ...latestParts(a, a.changed, b, b.changed),
    changed: largest(a.changed, b.changed),
  }),
);

const game = kind(
  v.object({
    started: moment,
    save,
    step: count,
    marks,
    helped: v.boolean(),
    guided: v.boolean(),
    paused: v.optional(v.boolean(), false),
    origin,
    challenge: v.optional(v.nullable(text(1024)), null),
    removed: v.optional(v.boolean(), false),
    touched: moment,
  }),
  (a, b) => ({
    ...higher(a, b, ({ step, touched }) => [step, touched]),
    helped: a.helped || b.helped,
  }),
);

const closed = kind(v.literal(true), () => true as const);

const finished = kind(
  v.object({
    finished: moment,
    record: text(65_536),
    save,
    seats,
    jokers: v.boolean(),
    winner: seat,
    resigned: seat,
    helped: v.boolean(),
    origin,
    accuracy,
    winAccuracy: v.optional(accuracy, null),
  }),
  (a, b) => {
    const first = higher(a, b, (copy) => [-copy.finished, Number(copy.accuracy !== null)]);
    const same = [a, b].filter(({ record }) => record === first.record);
    const kept = (field: "accuracy" | "winAccuracy") =>
      same
        .map((copy) => copy[field])
        .reduce((x, y) => (x && y ? higher(x, y, () => []) : (x ?? y)));
    const helped = a.helped || b.helped;
    return { ...first, helped, accuracy: kept("accuracy"), winAccuracy: kept("winAccuracy") };
  },
);

const puzzle = kind(
  v.object({
    kind: word,
    level: v.nullable(word),
    entries: v.record(word, value),
    marks,
    seconds: upTo(1e9),
    mistakes: count,
    hints: count,
    helpedWith: v.record(word, count),
    hinted: v.optional(v.record(text(1024), count), {}),
    history: v.optional(v.record(word, v.picklist(TILE_HISTORIES)), {}),
    dimmed: v.optional(v.record(word, v.literal(true)), {}),
    solvedOn: v.nullable(day),
    changed,
  }),
  (a, b) => {
    // The first solution stands, with its time and hints: playing it again cannot undo or better it.
    if (a.solvedOn || b.solvedOn) {
      return higher(a, b, ({ solvedOn, changed }) => [
        solvedOn ? -Date.parse(solvedOn) : -Number.MAX_SAFE_INTEGER,
        -(changed.solvedOn ?? 0),
      ]);
    }
    return {
      ...higher(a, b, () => []),
      entries: latestParts(a.entries, a.changed, b.entries, b.changed),
      marks: latestParts(a.marks, a.changed, b.marks, b.changed),
      dimmed: latestParts(a.dimmed, a.changed, b.dimmed, b.changed),
      seconds: Math.max(a.seconds, b.seconds),
      mistakes: Math.max(a.mistakes, b.mistakes),
      hints: Math.max(a.hints, b.hints),
      helpedWith: largest(a.helpedWith, b.helpedWith),
      hinted: largest(a.hinted, b.hinted),
      history: eachPart(a.history, b.history, (found) => TILE_HISTORIES.indexOf(found)),
      changed: largest(a.changed, b.changed),
    };
  },
);

const lesson = kind(
  v.object({ step: count, done: v.boolean(), timesDone: count, touched: moment }),
  (a, b) => ({
    ...higher(a, b, ({ timesDone, step, touched }) => [timesDone, step, touched]),
    done: a.done || b.done,
  }),
);

const anyText = v.pipe(v.string(), v.maxLength(16_384));
const removable = { removed: v.boolean(), touched: moment };
const lastTouched = <T extends { touched: number }>(a: T, b: T) =>
  higher(a, b, ({ touched }) => [touched]);

const set = kind(
  v.object({
    title: anyText,
    notes: anyText,
    hints: v.boolean(),
    puzzles: v.array(v.object({ kind: word, text: anyText })),
    ...removable,
  }),
  lastTouched,
);

/** A set that was handed out, a result of one, or a pupil: see sets.ts. */
const named = kind(v.object({ name: anyText, code: anyText, ...removable }), lastTouched);

const bot = kind(v.object({ name, code: v.string(), ...removable }), lastTouched);
const wheel = kind(v.object({ file: anyText, base64: v.string(), touched: moment }), lastTouched);
const mistake = kind(
  v.object({ move: word, seats, right: count, due: count, tried: moment }),
  (a, b) => higher(a, b, ({ tried }) => [tried]),
);

export const kinds = {
  settings,
  game,
  closed,
  finished,
  puzzle,
  lesson,
  set,
  handout: named,
  result: named,
  pupil: named,
  setPuzzle: puzzle,
  bot,
  wheel,
  challenge: closed,
  mistake,
};
