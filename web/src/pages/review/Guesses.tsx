/** Every rated guess, each the way to its step. */

import type { ComponentChildren } from "preact";
import { Portrait } from "../../ui/Portrait";
import { percent, t } from "../../words/words";
import { Rating } from "./Rating";
import type { Stepping } from "./Stepper";

interface Props extends Stepping {
  keysButton: ComponentChildren;
}

export function Guesses({ overview: { seats }, moves, step, goTo, keysButton }: Props) {
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>{t("review.guesses")}</h2>
        {keysButton}
      </div>
      <ol class="review-guesses">
        {moves.map(({ step: at, seat, rating, hit, chance, best }) => (
          <li key={at}>
            <button type="button" aria-current={at === step || undefined} onClick={() => goTo(at)}>
              <Portrait bot={seats[seat]?.bot ?? null} />
              <span>
                <b>{seats[seat]?.name}</b>{" "}
                <span class="soft">
                  {t(`review.outcome.${hit === null ? "stop" : hit ? "hit" : "miss"}`, {
                    chance: percent(chance),
                    best: percent(best),
                  })}
                </span>
              </span>
              <Rating rating={rating} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
