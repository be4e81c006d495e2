/** Moving through the game: by steps, to its ends, or to the next chance to do better. */

import type { GradedMove, Grades, Overview } from "../../generated/api";
import { Icon, type IconName } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { conclusionStep } from "./address";

/** What each part of the review is given to show, and move, the place in the game. */
export interface Stepping {
  overview: Overview;
  /** As far as the game has been judged. */
  grades?: Grades;
  moves: GradedMove[];
  step: number;
  goTo: (step: number) => void;
}

/** The reader's seat; or else the people's; or else, in a game of bots, all. */
export function learners({ seats, you }: Overview): number[] {
  if (you !== null) return [you];
  const people = [...seats.keys()].filter((seat) => !seats[seat]?.bot);
  return people.length > 0 ? people : [...seats.keys()];
}

export function slips({ overview, moves }: Stepping): GradedMove[] {
  return moves.filter(({ fault, seat }) => fault && learners(overview).includes(seat));
}

export function Stepper(props: Stepping) {
  const { overview, step, goTo } = props;
  const last = conclusionStep(overview);
  const mistakes = slips(props);
  const next = mistakes.find((move) => move.step > step) ?? mistakes[0];
  const toMistake = () => next && goTo(next.step);
  useKeys({
    arrowleft: () => goTo(step - 1),
    arrowright: () => goTo(step + 1),
    home: () => goTo(0),
    end: () => goTo(last),
    b: () => goTo(step - 1),
    n: () => goTo(step + 1),
    m: toMistake,
  });
  const button = (icon: IconName, label: string, to = step) => {
    const primary = icon === "right";
    const disabled = to === step || to < 0 || to > last;
    return (
      <button
        type="button"
        class={primary ? "button tool primary" : "button tool"}
        data-primary={primary || undefined}
        data-focus-home={primary ? 1 : undefined}
        aria-disabled={disabled || undefined}
        onClick={() => disabled || goTo(to)}
      >
        <Icon name={icon} />
        <span>{label}</span>
      </button>
    );
  };
  return (
    <div class="actions review-steps">
      {button("first", t("review.go.first"), 0)}
      {button("left", t("review.go.back"), step - 1)}
      {button("right", t("review.go.on"), step + 1)}
      {button("last", t("review.go.last"), last)}
      {button("flag", t("review.go.mistake"), next?.step)}
    </div>
  );
}
