/** The course, one lesson (by its name or its technique) to take or to present, or the rules. */

import type { LessonSummary } from "../../generated/api";
import { link, type PageProps } from "../../router";
import { Rules } from "../../shared/Rules";
import { loadLesson } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { language, t } from "../../words/words";
import { Course } from "./Course";
import { LessonPlayer } from "./Lesson";
import { findLesson } from "./lessons";
import { PresentLesson } from "./PresentLesson";

function RulesPage() {
  useTitle(t("rules.title"));
  return (
    <div class="page">
      <div class="stack">
        <a class="back" href={link("learn")}>
          <Icon name="left" />
          {t("learn.all")}
        </a>
        <h1>{t("rules.title")}</h1>
      </div>
      <Rules />
    </div>
  );
}

async function open(is: (lesson: LessonSummary) => boolean) {
  const lesson = await findLesson(is);
  return lesson && { lesson, progress: await loadLesson(lesson.id) };
}

export default function LearnPage({ path }: PageProps) {
  const presenting = path.length > 1 && path.at(-1) === "present";
  const address = (presenting ? path.slice(0, -1) : path).join("/");
  if (address === "") return <Course />;
  if (address === "rules") return <RulesPage />;
  const is = ({ id, technique }: LessonSummary) =>
    address === id || address === `technique/${technique}`;
  return (
    <Loaded load={() => open(is)} by={[address, presenting, language.value]}>
      {(found) =>
        presenting ? (
          <PresentLesson key={found.lesson.id} lesson={found.lesson} />
        ) : (
          <LessonPlayer key={found.lesson.id} {...found} />
        )
      }
    </Loaded>
  );
}
