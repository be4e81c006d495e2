/** What is written and lit on a lesson's tiles. */

import { type Decors, decorOf, lighting } from "../../board/scene";
import type { LessonStep, LessonTry } from "../../generated/api";

/** The step's own notes, then what the right tries so far and the last try have added. */
export function decorAfter(step: LessonStep, found: LessonTry[], last?: LessonTry): Decors {
  const marks = { ...step.marks };
  const [first] = found;
  if (first?.at && step.needed > 1) {
    marks[first.at] = found.map(({ value }) => value).sort((a, b) => a - b);
  }
  let decor = decorOf({ entries: step.supposed, marks });
  if (found.length === step.needed) {
    // Where a move has been played, its table lights the tile that it was about.
    if (!first?.at || Object.keys(first.after?.table.lit ?? {}).length > 0) return decor;
    if (step.needed > 1 || step.control !== "value") return lighting(decor, first.at, "right");
    // The likeliest number is still a guess, and so is whatever follows from a supposition.
    const supposed = Boolean(first.ways) || Object.keys(step.supposed).length > 0;
    return { ...decor, [first.at]: { entry: first.value, supposed, lit: "right" } };
  }
  const wrong = last?.right ? undefined : last;
  for (const at of wrong?.lit ?? step.lit) decor = lighting(decor, at, "support");
  return wrong && step.control === "tile" ? lighting(decor, wrong.at, "wrong") : decor;
}

/** The lesson's letters and dashed suppositions stay, whatever a proof draws. */
export function withLetters(decor: Decors, step: LessonStep, letters: LessonStep["letters"]) {
  const all = { ...decor };
  for (const [at, letter] of Object.entries(letters)) all[at] = { ...all[at], letter };
  for (const [at, entry] of Object.entries(step.supposed)) {
    all[at] = { ...all[at], entry, supposed: true };
  }
  return all;
}
