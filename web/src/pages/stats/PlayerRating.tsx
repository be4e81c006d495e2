/** The player's rating, and its course among the ratings of the bots. */

import { useState } from "preact/hooks";
import { Waiting } from "../../core/Waiting";
import type { LadderPlace, RatingPoint } from "../../generated/api";
import { signed, useLadder } from "../../shared/ladder/useLadder";
import { botName, Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { date, t } from "../../words/words";
import "./player-rating.css";

/** Of a long history, the games before these only serve to find the rating's level. */
const MOST_SHOWN = 200;
const MOST_DOTS = 36;
const TOP = 10;
/** The scale is fixed, so that the names of two bots never overlap. */
const PX_PER_POINT = 0.23;
/** Room for the bots' names, left of the chart. */
const LABELS_PX = 96;

const dayOf = ({ finished }: RatingPoint) => date(new Date(finished), { dateStyle: "medium" });

interface ChartProps {
  course: RatingPoint[];
  first: RatingPoint;
  last: RatingPoint;
  bots: LadderPlace["bots"];
}

/** The whole ladder is always drawn, so that a player sees what there is to climb. */
function Chart({ course, first, last, bots }: ChartProps) {
  const all = [...course.map(({ points }) => points), ...Object.values(bots)];
  const [low, high] = [Math.min(...all) - 30, Math.max(...all)];
  const x = (place: number) => `${first === last ? 50 : 2 + (96 * place) / (course.length - 1)}%`;
  const y = (points: number) => TOP + PX_PER_POINT * (high - points);
  const [from, to] = [dayOf(first), dayOf(last)];
  const summary = t("ladder.chart", { first: `${first.points}`, last: `${last.points}`, from, to });
  return (
    <div class="rating-chart">
      <svg width={LABELS_PX} height={y(low)} role="img" aria-label={botRatings(bots)}>
        {Object.entries(bots).map(([bot, points]) => (
          <text key={bot} x={LABELS_PX - 4} y={y(points) + 4} text-anchor="end">
            {botName(bot)} {points}
          </text>
        ))}
      </svg>
      <svg class="stats-chart" height={y(low) + 24} role="img" aria-label={summary}>
        {Object.entries(bots).map(([bot, points]) => (
          <line key={bot} class="rule" x2="100%" y1={y(points)} y2={y(points)} />
        ))}
        <line class="axis" x2="100%" y1={y(low)} y2={y(low)} />
        {course.slice(1).map((end, place) => {
          const start = course[place] ?? end;
          const line = { x1: x(place), y1: y(start.points), x2: x(place + 1), y2: y(end.points) };
          return <line key={end.id} class="drawn" {...line} />;
        })}
        {course.map(
          (point, place) =>
            (course.length <= MOST_DOTS || point === last) && (
              <circle key={point.id} class="filled" cx={x(place)} cy={y(point.points)} r="3.5" />
            ),
        )}
        {from !== to && (
          <text text-anchor="start" y={y(low) + 19}>
            {from}
          </text>
        )}
        <text text-anchor="end" x="100%" y={y(low) + 19}>
          {to}
        </text>
      </svg>
    </div>
  );
}

function botRatings(bots: LadderPlace["bots"]): string {
  const ratings = Object.entries(bots).map(([bot, points]) => `${botName(bot)} ${points}`);
  return t("ladder.bots", { ratings: ratings.join(", ") });
}

function Table({ course }: { course: RatingPoint[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("ladder.table")}</summary>
      <dl class="stats-ledger">
        {(open ? course : []).toReversed().map((point) => (
          <div key={point.id}>
            <dt>
              {t(point.won ? "stats.past.won" : "stats.past.lost", { others: botName(point.bot) })}
              {` · ${dayOf(point)}`}
            </dt>
            <dd>
              {point.points} ({signed(point.change)})
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function Standing({ place: { course: whole, suggested, bots } }: { place: LadderPlace }) {
  const course = whole.slice(-MOST_SHOWN);
  const [first, last] = [course[0], course.at(-1)];
  if (!first || !last) return <p>{t("ladder.none")}</p>;
  return (
    <div class="stats-level">
      <div class="stack">
        <p class="stats-run">
          <strong>{last.points}</strong> {last.provisional && t("ladder.provisional")}
        </p>
        {last.provisional && <p class="soft small">{t("ladder.provisional.about")}</p>}
        {suggested && (
          <p class="rating-next">
            <Portrait bot={suggested} />
            {t("ladder.next", { name: botName(suggested) })}
          </p>
        )}
      </div>
      <div>
        <Chart {...{ course, first, last, bots }} />
        <Table course={course} />
      </div>
    </div>
  );
}

export function PlayerRating() {
  const { hasGames, place, error } = useLadder();
  return (
    <div class="card stack player-rating">
      <h3>{t("ladder.title")}</h3>
      <p class="soft small">{t(hasGames === false ? "ladder.none" : "ladder.about")}</p>
      {place && <Standing place={place} />}
      {error && <Refused reason={error} />}
      {hasGames && !place && !error && <Waiting />}
    </div>
  );
}
