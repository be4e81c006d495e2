/** Every lesson by chapter, and the one to do next. */

import type { LessonSummary } from "../../generated/api";
import { link } from "../../router";
import { type LessonProgress, loadLessons, revision } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { type Key, language, t } from "../../words/words";
import { loadCourse } from "./lessons";
import "./course.css";

interface Entry extends LessonSummary {
  number: number;
  progress?: LessonProgress;
}

async function load(): Promise<Entry[]> {
  const [course, progress] = await Promise.all([loadCourse(), loadLessons()]);
  return course.map((one, i) => ({ ...one, number: i + 1, progress: progress.get(one.id) }));
}

function Card({ id, number, title, about, language, progress }: Entry) {
  const state = progress?.done ? "done" : progress?.step ? "begun" : null;
  return (
    <a class={`card ${state ?? ""}`} href={link("learn", id)}>
      <span class="lesson-number" aria-hidden="true">
        {state === "done" ? <Icon name="check" /> : number}
      </span>
      <span lang={language}>
        <h3>{title}</h3>
        <span class="small soft">{about}</span>
      </span>
      {state && <span class="spoken">{t(`learn.state.${state}`)}</span>}
    </a>
  );
}

function Chapters({ entries }: { entries: Entry[] }) {
  const done = entries.filter(({ progress }) => progress?.done).length;
  const next = entries.find(({ progress }) => !progress?.done);
  const begun = entries.some(({ progress }) => progress);
  return (
    <div class="page wide">
      <div class="stack">
        <h1>{t("app.nav.learn")}</h1>
        <p class="soft">
          {done ? t("learn.progress", { done, all: entries.length }) : t("learn.about")}
        </p>
        {!next && <p class="notice good">{t("learn.all_done")}</p>}
        <div class="cluster">
          {next && (
            <a class="button primary" data-primary href={link("learn", next.id)}>
              {t(begun ? "learn.continue" : "learn.start", { title: next.title })}
              <Icon name="right" />
            </a>
          )}
          <a class="button" href={link("learn", "rules")}>
            {t("learn.rules")}
          </a>
          <a class="button" href={link("play", "first")}>
            {t("setup.guided")}
          </a>
        </div>
      </div>
      {[...new Set(entries.map(({ chapter }) => chapter))].map((chapter) => (
        <section key={chapter} class="stack">
          <h2>{t(`learn.chapter.${chapter}` as Key)}</h2>
          <ul class="lessons">
            {entries
              .filter((entry) => entry.chapter === chapter)
              .map((entry) => (
                <li key={entry.id}>
                  <Card {...entry} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      <div class="cluster">
        <a class="button" href={link("class")}>
          {t("class.title")}
        </a>
        <a class="button" href={link("lab")}>
          {t("lab.invite")}
        </a>
      </div>
    </div>
  );
}

export function Course() {
  useTitle(t("app.nav.learn"));
  return (
    <Loaded load={load} by={[language.value, revision.value]}>
      {(entries) => <Chapters entries={entries} />}
    </Loaded>
  );
}
