/** How a review ends: the one thing to work on, its worst case and its lesson. */

import { link } from "../../router";
import { t } from "../../words/words";
import { learners, type Stepping } from "./Stepper";

export function Focus({ overview, grades, goTo }: Stepping) {
  if (grades?.steps !== overview.log.length) return null;
  return (
    <>
      {learners(overview).map((seat) => {
        const { focus = null, accuracy = null } = grades.performances[seat] ?? {};
        const who = seat === overview.you ? "you" : "other";
        const name = overview.seats[seat]?.name ?? "";
        if (accuracy === null) return null;
        return (
          <div key={seat} class="review-focus">
            <p class="say">
              <b>{t(`review.focus.${focus ? "" : "none."}${who}`, { name })}</b> {focus?.text}
            </p>
            {focus && (
              <div class="actions">
                <a class="button small" href={link("learn", ...focus.lesson.split("/"))}>
                  {t("review.focus.lesson")}
                </a>
                <button type="button" class="button small" onClick={() => goTo(focus.step)}>
                  {t("review.focus.example", { count: focus.faults })}
                </button>
                {grades.mistakes.length > 0 && (
                  <a class="button small" href={link("mistakes")}>
                    {t("review.focus.practise")}
                  </a>
                )}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
