/** A proof as lines: each beat of each step, with the board as it looks at that beat. */

import type { BeatData, StepData } from "../../generated/api";
import { JOKER } from "../../generated/constants";
import { type Decors, decorOf } from "../scene";
import type { Colour, Decor } from "../Tile";

export interface ProofLine {
  step: StepData;
  beat: BeatData;
  /** What is known so far, with letters and lights on what the beat speaks of. */
  decor: Decors;
  /** Whether the strip needs a place for the joker. */
  jokers: boolean;
  /** Within a what-if: what is supposed. */
  supposing?: Entry & { colour: Colour };
  /** On the last line of a refutation: the entry that is wrong. */
  refuted?: Entry;
}

interface Entry {
  at: string;
  value: number;
}

/** More marks than this are a blur on a tile, and are left to the strip. */
const MOST_MARKS = 6;

/** The places that a beat of "only place" rules out. */
export function failing({ places }: BeatData): string[] {
  return places?.before.filter((at) => !places.after.includes(at)) ?? [];
}

/** The tiles that a beat is about, as opposed to those that cause it. */
export function subjects(beat: BeatData): string[] {
  const at = beat.strip?.at ?? beat.ways?.at;
  return at ? [at] : failing(beat);
}

export function isStuck({ strip, places }: BeatData): boolean {
  return (strip ?? places)?.after.length === 0;
}

function written(board: Decors, { strip, supposed }: BeatData): Decors {
  if (!strip) return board;
  const { at, after } = strip;
  const marks = after.length <= MOST_MARKS ? after : undefined;
  return { ...board, [at]: after.length === 1 ? { entry: after[0], supposed } : { marks } };
}

function lit(board: Decors, beat: BeatData, lettered: Record<string, string>): Decors {
  const decor = { ...board };
  const add = (at: string, more: Decor) => {
    decor[at] = { ...decor[at], ...more };
  };
  for (const [at, letter] of Object.entries(lettered)) add(at, { letter });
  const { places, ways } = beat;
  const options = subjects(beat).length === 0 ? (places?.every ?? []) : [];
  for (const at of [...beat.sources, ...options, ...Object.keys(ways?.columns ?? {})]) {
    add(at, { lit: "support" });
  }
  for (const at of subjects(beat)) add(at, { lit: isStuck(beat) ? "wrong" : "focus" });
  // The tile is tried in each place, so that one can see how it doesn't fit.
  if ((beat.cause === "left" || beat.cause === "right") && !beat.limits) {
    for (const at of failing(beat)) add(at, { entry: places?.value, supposed: true });
  }
  return decor;
}

function spokenOf(beat: BeatData): string[] {
  const { sources, places, ways } = beat;
  const shown = [...(places?.every ?? []), ...Object.keys(ways?.columns ?? {})];
  return [...subjects(beat), ...sources, ...shown];
}

/**
 * A what-if is played out on the board, and rubbed out again for its conclusion. A letter appears
 * when its tile is first spoken of, and stays until the step ends.
 */
export function proofLines(steps: StepData[], start: Decors = {}): ProofLine[] {
  const jokers = steps.some(({ beats }) =>
    beats.some(({ strip }) => strip?.before.includes(JOKER)),
  );
  const lines: ProofLine[] = [];
  let known = start;
  for (const step of steps) {
    const lettered: Record<string, string> = {};
    let board = known;
    let supposing: ProofLine["supposing"];
    for (const beat of step.beats) {
      for (const at of spokenOf(beat)) if (step.letters[at]) lettered[at] = step.letters[at];
      board = written(beat.supposed && beat.cause !== "suppose" ? board : known, beat);
      if (!beat.supposed) [known, supposing] = [board, undefined];
      if (beat.cause === "suppose" && beat.strip?.after[0] !== undefined) {
        supposing = { at: beat.strip.at, colour: beat.strip.colour, value: beat.strip.after[0] };
      }
      lines.push({ step, beat, jokers, supposing, decor: lit(board, beat, lettered) });
    }
  }
  return lines;
}

/** A refutation ends on the player's own entry, struck out, not on what is left for that tile. */
export function refutationLines(steps: StepData[], entries: Record<string, number>): ProofLine[] {
  const at = steps.at(-1)?.at ?? "";
  const { [at]: value, ...others } = entries;
  const lines = proofLines(steps, decorOf({ entries: others }));
  const last = lines.at(-1);
  if (last && value !== undefined) {
    last.decor[at] = { letter: last.decor[at]?.letter, entry: value, lit: "wrong" };
    last.refuted = { at, value };
  }
  return lines;
}
