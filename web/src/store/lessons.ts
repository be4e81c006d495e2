/** Progress in lessons, by id. The step saved last stands, and done stays done. */

import { idOf, type Stored } from "./format";
import { stamp } from "./merge";
import { read, readAll, write } from "./records";

export type LessonProgress = Omit<Stored["lesson"], "touched">;

export async function loadLesson(id: string): Promise<LessonProgress | null> {
  const lesson = await read<"lesson">(`lesson/${id}`);
  // Makes the next save later than this one, even if the clock has been set back since.
  if (lesson) stamp(lesson.touched);
  return lesson ?? null;
}

export async function loadLessons(): Promise<Map<string, LessonProgress>> {
  const entries = await readAll<"lesson">("lesson/");
  stamp(...entries.map(([, lesson]) => lesson.touched));
  return new Map(entries.map(([key, lesson]) => [idOf(key), lesson]));
}

export function saveLesson(id: string, progress: LessonProgress): Promise<void> {
  return write(`lesson/${id}`, { ...progress, touched: stamp() });
}
