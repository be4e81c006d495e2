/** Accuracy over time: game by game for the latest, and month by month since the first. */

import { useState } from "preact/hooks";
import type { FinishedGame } from "../../store";
import {
  ACCURACY_TOTALS,
  type AccuracyField,
  soleSeat,
  type Tally,
  under,
} from "../../store/tally";
import { Choice } from "../../ui/Choice";
import { date, percent, t } from "../../words/words";

interface Point {
  /** Where it lies along the chart, in any unit. */
  at: number;
  /** Wording a date is slow, and ten years have many, so it waits until it is shown. */
  label: () => string;
  accuracy: number;
  helped?: boolean;
}

const TOP = 10;
const HEIGHT = 140;
const MOST_DOTS = 36;

/** The player's own accuracy in a game against bots, once it has been reviewed. */
export function ownAccuracy(game: FinishedGame, field: AccuracyField): number | null {
  return game[field]?.[soleSeat(game) ?? -1] ?? null;
}

function byGame(recent: FinishedGame[], field: AccuracyField): Point[] {
  return recent
    .toReversed()
    .filter((game) => ownAccuracy(game, field) !== null)
    .map((game, at) => ({
      at,
      label: () => date(new Date(game.finished), { dateStyle: "medium" }),
      accuracy: ownAccuracy(game, field) ?? 0,
      helped: game.helped,
    }));
}

function byMonth(tally: Tally, field: AccuracyField): Point[] {
  const [counted, permille] = ACCURACY_TOTALS[field];
  return under(tally, counted)
    .map(([month, games]) => ({
      at: Date.parse(month),
      label: () => date(new Date(month), { month: "short", year: "numeric", timeZone: "UTC" }),
      accuracy: (tally[permille + month] ?? 0) / games / 1000,
    }))
    .sort((a, b) => a.at - b.at);
}

function Chart({ points, first, last }: { points: Point[]; first: Point; last: Point }) {
  const x = ({ at }: Point) =>
    `${first === last ? 57 : 17 + (80 * (at - first.at)) / (last.at - first.at)}%`;
  const y = (accuracy: number) => TOP + HEIGHT * (1 - accuracy);
  const [from, to] = [first.label(), last.label()];
  const ends = { first: percent(first.accuracy), last: percent(last.accuracy) };
  const summary =
    first === last ? `${to}: ${ends.last}` : t("stats.accuracy.chart", { ...ends, from, to });
  return (
    <svg class="stats-chart" height={TOP + HEIGHT + 24} role="img" aria-label={summary}>
      {[0, 0.25, 0.5, 0.75, 1].map((level) => (
        <g key={level}>
          <line class={level ? "rule" : "axis"} x1="14%" x2="100%" y1={y(level)} y2={y(level)} />
          <text text-anchor="start" y={y(level) + 4}>
            {percent(level)}
          </text>
        </g>
      ))}
      {points.slice(1).map((end, place) => {
        const start = points[place] ?? end;
        const line = { x1: x(start), y1: y(start.accuracy), x2: x(end), y2: y(end.accuracy) };
        return <line key={end.at} class="drawn" {...line} />;
      })}
      {points.length <= MOST_DOTS &&
        points.map((point) => (
          <circle
            key={point.at}
            class={point.helped ? "drawn" : "filled"}
            cx={x(point)}
            cy={y(point.accuracy)}
            r="4"
          />
        ))}
      {from !== to && (
        <text text-anchor="start" x="14%" y={y(0) + 19}>
          {from}
        </text>
      )}
      <text text-anchor="end" x="100%" y={y(0) + 19}>
        {to}
      </text>
    </svg>
  );
}

function Table({ points }: { points: Point[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("stats.accuracy.table")}</summary>
      <dl class="stats-ledger">
        {(open ? points : []).toReversed().map(({ at, label, accuracy, helped }) => (
          <div key={at}>
            <dt>{helped ? `${label()}, ${t("stats.helped")}` : label()}</dt>
            <dd>{percent(accuracy)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

interface Props {
  tally: Tally;
  recent: FinishedGame[];
}

function Series({ tally, recent, field }: Props & { field: AccuracyField }) {
  const series = { games: byGame(recent, field), months: byMonth(tally, field) };
  const [span, setSpan] = useState<keyof typeof series>("games");
  const points = series.games.length > 0 ? series[span] : series.months;
  const [first, last] = [points[0], points.at(-1)];
  const spans = (["games", "months"] as const).map((value) => ({
    value,
    label: t(`stats.accuracy.${value}`),
  }));
  return (
    <>
      {series.games.length > 0 && series.months.length > 1 && (
        <Choice
          legend={t("stats.accuracy.span")}
          hideLegend
          small
          options={spans}
          value={span}
          onChange={setSpan}
        />
      )}
      {first && last ? (
        <>
          <Chart points={points} first={first} last={last} />
          {points.some(({ helped }) => helped) && (
            <p class="soft small">{t("stats.accuracy.helped")}</p>
          )}
          <Table points={points} />
        </>
      ) : (
        <p>{t("stats.accuracy.none")}</p>
      )}
    </>
  );
}

/** The earlier method measured something else, so its figures have a chart of their own. */
export function Accuracy(props: Props) {
  return (
    <div class="card stack">
      <h3>{t("stats.accuracy")}</h3>
      <p class="soft small">{t("stats.accuracy.about")}</p>
      <Series {...props} field="winAccuracy" />
      {under(props.tally, ACCURACY_TOTALS.accuracy[0]).length > 0 && (
        <section class="stack" aria-label={t("stats.accuracy.earlier")}>
          <h4>{t("stats.accuracy.earlier")}</h4>
          <p class="soft small">{t("stats.accuracy.earlier.about")}</p>
          <Series {...props} field="accuracy" />
        </section>
      )}
    </div>
  );
}
