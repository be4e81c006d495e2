/** The lessons, as the build has worked them out for each language. */

import type { LessonData, LessonStep, LessonSummary } from "../../generated/api";
import { loadData } from "../../release/data";
import { language } from "../../words/words";

export interface Lesson extends LessonSummary {
  steps: LessonStep[];
  next?: LessonSummary;
}

export function loadCourse(): Promise<LessonSummary[]> {
  return loadData(`lessons/${language.value}`);
}

export async function findLesson(is: (lesson: LessonSummary) => boolean): Promise<Lesson | null> {
  const course = await loadCourse();
  const place = course.findIndex(is);
  const summary = course[place];
  if (!summary) return null;
  const { steps } = await loadData<LessonData>(`lesson/${language.value}/${summary.id}`);
  return { ...summary, steps, next: course[place + 1] };
}
