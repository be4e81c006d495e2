/** One lesson: its steps in turn, and where to go afterwards. */

import { useState } from "preact/hooks";
import { link } from "../../router";
import { type LessonProgress, saveLesson } from "../../store";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Exercise } from "./Exercise";
import type { Lesson } from "./lessons";
import "./lesson.css";

function Finished({ lesson, again }: { lesson: Lesson; again: () => void }) {
  const { title, about, language, pack, next } = lesson;
  return (
    <div class="page lesson-end">
      <span class="lesson-seal">
        <Icon name="check" />
      </span>
      <h1>{t("learn.finished")}</h1>
      <p lang={language}>
        <b>{title}</b>
        <br />
        {about}
      </p>
      <div class="stack">
        <a
          class="button primary"
          data-primary
          data-focus-home="2"
          href={next ? link("learn", next.id) : link("play")}
        >
          {next ? t("learn.next_lesson", { title: next.title }) : t("learn.play")}
          <Icon name="right" />
        </a>
        {pack ? (
          <a class="button" href={link("puzzles", pack)}>
            <Icon name="puzzles" />
            {t("learn.practise")}
          </a>
        ) : (
          next && (
            <a class="button" href={link("play")}>
              <Icon name="play" />
              {t("learn.play")}
            </a>
          )
        )}
        <div class="actions">
          <button type="button" class="button quiet" onClick={again}>
            {t("learn.again")}
          </button>
          <a class="button quiet" href={link("learn")}>
            {t("learn.all")}
          </a>
        </div>
      </div>
    </div>
  );
}

interface Props {
  lesson: Lesson;
  progress: LessonProgress | null;
}

export function LessonPlayer({ lesson, progress }: Props) {
  const { id, title, steps, language } = lesson;
  const [index, setIndex] = useState(progress && progress.step < steps.length ? progress.step : 0);
  const [done, setDone] = useState(progress?.done ?? false);
  useTitle(title);

  const keep = (step: number) => {
    const ended = step === steps.length;
    setDone(done || ended);
    void saveLesson(id, { step: ended ? 0 : step, done: done || ended });
  };
  const show = (step: number) => {
    setIndex(step);
    scrollTo(0, 0);
  };
  const step = steps[index];
  const place = t("learn.step", { number: index + 1, all: steps.length });
  return (
    <div class="lesson" data-lesson={id} data-step={step ? index : "end"}>
      {step ? (
        <Exercise
          key={index}
          step={step}
          language={language}
          onSolved={() => keep(index + 1)}
          onNext={() => show(index + 1)}
          head={
            <div class="lesson-head">
              <h1 lang={language}>{title}</h1>
              <span class="lesson-steps" role="img" aria-label={place}>
                {steps.map((_, i) => (
                  <i key={i} class={i < index ? "past" : i === index ? "now" : undefined} />
                ))}
              </span>
            </div>
          }
        />
      ) : (
        <Finished lesson={lesson} again={() => show(0)} />
      )}
    </div>
  );
}
