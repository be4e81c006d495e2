/** The game as lines, one a seat: its secret tiles, or its luck so far. */

import { useState } from "preact/hooks";
import { Choice } from "../../ui/Choice";
import { number, t } from "../../words/words";
import { signed } from "./Performances";
import type { Stepping } from "./Stepper";

const KINDS = ["secrets", "luck"] as const;

function luck({ overview: { secrets }, moves }: Stepping): number[][] {
  return secrets.map((steps, seat) => {
    let sum = 0;
    return steps.map((_, step) => {
      const guess = moves.find((move) => move.step === step && move.seat === seat);
      if (guess) sum += Number(guess.hit) - guess.chance;
      return sum;
    });
  });
}

export function Chart(props: Stepping) {
  const { overview, step, goTo } = props;
  const [kind, setKind] = useState<(typeof KINDS)[number]>("secrets");
  const series = kind === "luck" ? luck(props) : overview.secrets;
  const word = kind === "luck" ? signed : number;
  const [low, high] = [
    Math.floor(Math.min(0, ...series.flat())),
    Math.ceil(Math.max(1, ...series.flat())),
  ];
  const last = Math.max(overview.log.length, 1);
  const x = (at: number) => (100 * at) / last;
  const y = (value: number) => (100 * (high - value)) / (high - low);
  // Each seat's line is a hair higher than the last, so that equal ones don't hide each other.
  const path = (values: number[], seat: number) =>
    values.map((value, at) => `${at ? `H${x(at)}V` : "M0 "}${y(value) - 2 * seat}`).join("");
  const now = overview.seats.map(({ name }, seat) => `${name}: ${word(series[seat]?.[step] ?? 0)}`);
  const place = t("review.place", { number: step, all: overview.log.length });

  return (
    <section class="card stack">
      <h2>{t("review.chart")}</h2>
      <Choice
        small
        hideLegend
        legend={t("review.chart")}
        options={KINDS.map((value) => ({ value, label: t(`review.chart.${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      <div class="review-chart">
        <div aria-hidden="true">
          <span>{word(high)}</span>
          <span>{word(low)}</span>
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="axis" d={`M0 ${y(0)}H100M${x(step)} -6V106`} />
          {series.map((values, seat) => (
            <path key={seat} class={`line seat-${seat}`} d={path(values, seat)} />
          ))}
        </svg>
        <input
          type="range"
          max={overview.log.length}
          value={step}
          aria-label={t(`review.chart.${kind}`)}
          aria-valuetext={`${place}. ${now.join(", ")}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="review-legend small" aria-label={place}>
        {now.map((text, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 24 6" aria-hidden="true">
              <path class={`line seat-${seat}`} d="M0 3h24" />
            </svg>
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
