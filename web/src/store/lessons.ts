/** Progress in lessons, by id. The furthest step stands, and done stays done. */

import { idOf, type Stored } from "./format";
import { timestamp } from "./merge";
import { askToPersist } from "./persistence";
import { read, readAll, write } from "./records";

export type LessonProgress = Pick<Stored["lesson"], "step" | "done">;

/**
 * How often each open lesson has been done, as this page knows it. A step of a later round is further
 * than any of an earlier one, so a lesson can be taken again, but not set back by a stale tab.
 */
const knownTimesDone = new Map<string, number>();

/** Load a lesson to take it. To show many at a glance, use `loadLessons`. */
export async function loadLesson(id: string): Promise<LessonProgress | null> {
  const lesson = await read<"lesson">(`lesson/${id}`);
  knownTimesDone.set(id, lesson?.timesDone ?? 0);
  return lesson ?? null;
}

export async function loadLessons(): Promise<Map<string, LessonProgress>> {
  const entries = await readAll<"lesson">("lesson/");
  return new Map(entries.map(([key, lesson]) => [idOf(key), lesson]));
}

/** Reaching the end is saved as step 0 with `done`. */
export function saveLesson(id: string, { step, done }: LessonProgress): Promise<void> {
  const timesDone = (knownTimesDone.get(id) ?? 0) + Number(done && step === 0);
  knownTimesDone.set(id, timesDone);
  if (done) void askToPersist();
  return write<"lesson">(`lesson/${id}`, { step, done, timesDone, touched: timestamp() });
}
