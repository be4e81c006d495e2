/** Every graded decision, each the way to its step. */

import type { ComponentChildren } from "preact";
import { Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";
import { Grade } from "./Grade";
import type { Stepping } from "./Stepper";

interface Props extends Stepping {
  keysButton: ComponentChildren;
}

export function Decisions({ overview: { seats, log }, moves, step, goTo, keysButton }: Props) {
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>{t("review.decisions")}</h2>
        {keysButton}
      </div>
      <ol class="review-decisions">
        {moves.map(({ step: at, seat, grade, fault, loss }) => (
          <li key={at}>
            <button type="button" aria-current={at === step || undefined} onClick={() => goTo(at)}>
              <Portrait bot={seats[seat]?.bot ?? null} />
              <span>
                {log[at - 1]?.text}{" "}
                {fault && (
                  <span class="soft">{t("review.loss", { count: Math.round(100 * loss) })}</span>
                )}
              </span>
              <Grade grade={grade} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
