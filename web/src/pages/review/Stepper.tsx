/** Moving through the game: by steps, to its ends, or to the next chance to do better. */

import type { Overview, RatedMoveData } from "../../generated/api";
import { IconButton } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { isMistake } from "./Verdict";

/** What each part of the review is given to show, and move, the place in the game. */
export interface Stepping {
  overview: Overview;
  moments: RatedMoveData[];
  step: number;
  goTo: (step: number) => void;
}

export function Stepper({ overview: { log, you }, moments, step, goTo }: Stepping) {
  const last = log.length;
  const mistakes = moments.filter((m) => isMistake(m) && (you === null || m.seat === you));
  const next = mistakes.find((moment) => moment.step > step) ?? mistakes[0];
  const toMistake = () => next && goTo(next.step);
  useKeys({
    arrowleft: () => goTo(step - 1),
    arrowright: () => goTo(step + 1),
    home: () => goTo(0),
    end: () => goTo(last),
    m: toMistake,
  });
  const button = (icon: "first" | "left" | "right" | "last", to: number, look = "stepper") => (
    <IconButton
      icon={icon}
      class={look}
      label={t(`review.go.${icon}`)}
      disabled={to === step || to < 0 || to > last}
      onClick={() => goTo(to)}
    />
  );
  return (
    <div class="actions review-steps">
      {button("first", 0)}
      {button("left", step - 1)}
      {button("right", step + 1, "primary")}
      {button("last", last)}
      <button
        type="button"
        class="button"
        data-focus-home="1"
        aria-disabled={!next}
        onClick={toMistake}
      >
        {t("review.go.mistake")}
      </button>
    </div>
  );
}
