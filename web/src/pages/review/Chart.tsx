/** The game as lines, one a seat: its chance of winning, or its luck so far. Dots mark faults. */

import { useState } from "preact/hooks";
import { Choice } from "../../ui/Choice";
import { percent, t } from "../../words/words";
import { signed } from "./Performances";
import type { Stepping } from "./Stepper";

const KINDS = ["winning", "luck"] as const;

type Point = [step: number, value: number];

function luck({ moves }: Stepping, seat: number): Point[] {
  const points: Point[] = [[0, 0]];
  for (const move of moves.filter((move) => move.seat === seat)) {
    const sum = points.at(-1)?.[1] ?? 0;
    points.push([move.step - 1, sum], [move.step, sum + move.luck]);
  }
  return points;
}

/** A seat's figure stands until its next decision. */
function valueAt(points: Point[], step: number): number | undefined {
  return points.findLast(([at]) => at <= step)?.[1];
}

export function Chart(props: Stepping) {
  const { overview, grades, moves, step, goTo } = props;
  const [kind, setKind] = useState<(typeof KINDS)[number]>("winning");
  const series = overview.seats.map((_, seat): Point[] =>
    kind === "luck"
      ? luck(props, seat)
      : (grades?.performances[seat]?.winning ?? []).map(({ step, chance }) => [step, chance]),
  );
  const word = kind === "luck" ? signed : percent;
  const values = series.flat().map(([, value]) => value);
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
  const x = (at: number) => (100 * at) / Math.max(overview.log.length, 1);
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const path = (points: Point[]) =>
    points.map(([at, value], index) => `${index ? "L" : "M"}${x(at)} ${y(value)}`).join("");
  const dots = moves
    .filter(({ fault, seat }) => fault && kind === "winning" && seat === (overview.you ?? seat))
    .map(({ step, seat }) => `M${x(step)} ${y(valueAt(series[seat] ?? [], step) ?? 0)}h0`);
  const now = overview.seats.map(({ name }, seat) => {
    const value = valueAt(series[seat] ?? [], step);
    return `${name}: ${value === undefined ? "–" : word(value)}`;
  });
  const place = t("review.place", { number: step, all: overview.log.length });

  return (
    <section class="card stack">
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
          <path class="axis" d={`M0 ${y(kind === "luck" ? 0 : 0.5)}H100M${x(step)} -6V106`} />
          {series.map((points, seat) => (
            <path key={seat} class={`line seat-${seat}`} d={path(points)} />
          ))}
          <path class="faults" d={dots.join("")} />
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
      {kind === "winning" && <p class="small soft">{t("review.chart.about")}</p>}
    </section>
  );
}
