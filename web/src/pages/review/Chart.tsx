/** The game as lines, one a seat: its chance of winning, or its luck so far. Dots mark faults. */

import { useState } from "preact/hooks";
import { Choice } from "../../ui/Choice";
import { percent, t } from "../../words/words";
import { signed } from "./Performances";
import { type Stepping, slips } from "./Stepper";

const KINDS = ["winning", "luck"] as const;

type Kind = (typeof KINDS)[number];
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

function seriesOf(props: Stepping, kind: Kind): Point[][] {
  return props.overview.seats.map((_, seat): Point[] =>
    kind === "luck"
      ? luck(props, seat)
      : (props.grades?.performances[seat]?.winning ?? []).map(({ step, chance }) => [step, chance]),
  );
}

const WORDING = { winning: percent, luck: signed };

/** The scale and the lines, for the grid of a `.review-chart`. */
export function Lines({ kind, ...props }: Stepping & { kind: Kind }) {
  const series = seriesOf(props, kind);
  const values = series.flat().map(([, value]) => value);
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
  const x = (at: number) => (100 * at) / Math.max(props.overview.log.length, 1);
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const path = (points: Point[]) =>
    points.map(([at, value], index) => `${index ? "L" : "M"}${x(at)} ${y(value)}`).join("");
  const dots = (kind === "winning" ? slips(props) : []).map(
    ({ step, seat }) => `M${x(step)} ${y(valueAt(series[seat] ?? [], step) ?? 0)}h0`,
  );
  return (
    <>
      <div aria-hidden="true">
        <span>{WORDING[kind](high)}</span>
        <span>{WORDING[kind](low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="axis" d={`M0 ${y(kind === "luck" ? 0 : 0.5)}H100M${x(props.step)} -6V106`} />
        {series.map((points, seat) => (
          <path key={seat} class={`line seat-${seat}`} d={path(points)} />
        ))}
        <path class="faults" d={dots.join("")} />
      </svg>
    </>
  );
}

export function Legend({ texts, label }: { texts: string[]; label: string }) {
  return (
    <ul class="review-legend small" aria-label={label}>
      {texts.map((text, seat) => (
        <li key={seat}>
          <svg viewBox="0 0 24 6" aria-hidden="true">
            <path class={`line seat-${seat}`} d="M0 3h24" />
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Chart(props: Stepping) {
  const { overview, step, goTo } = props;
  const [kind, setKind] = useState<Kind>("winning");
  const [series, word] = [seriesOf(props, kind), WORDING[kind]];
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
        <Lines {...props} kind={kind} />
        <input
          type="range"
          max={overview.log.length}
          value={step}
          aria-label={t(`review.chart.${kind}`)}
          aria-valuetext={`${place}. ${now.join(", ")}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Legend texts={now} label={place} />
      {kind === "winning" && <p class="small soft">{t("review.chart.about")}</p>}
    </section>
  );
}
