/** The streak, beside a calendar of the last weeks. */

import { link } from "../../router";
import { streak, today } from "../../store";
import { streakDays } from "../../store/streak";
import { DAY_MS, dayNumber } from "../../store/tally";
import { date, number, t } from "../../words/words";

const WEEKS = 18;
const CELL = 14;
const HEAD = 14;

function Calendar() {
  const now = Date.parse(today.value);
  const sinceMonday = (new Date(now).getUTCDay() + 6) % 7;
  const length = (WEEKS - 1) * 7 + sinceMonday + 1;
  const days = Array.from({ length }, (_, place) => new Date(now - (length - 1 - place) * DAY_MS));
  const kept = new Set(streakDays.value);
  const isKept = (day: Date) => kept.has(+day / DAY_MS);
  return (
    <figure class="stats-calendar">
      <svg viewBox={`0 0 ${WEEKS * CELL} ${HEAD + 7 * CELL}`} aria-hidden="true">
        {days.map((day, place) => {
          const week = Math.floor(place / 7);
          const opensMonth = day.getUTCDate() === 1;
          return (
            <g key={+day} transform={`translate(${week * CELL + 1} 0)`}>
              {opensMonth && (
                <text x={week < WEEKS - 1 ? 0 : -CELL} y="10">
                  {date(day, { month: "short", timeZone: "UTC" })}
                </text>
              )}
              <rect
                class={isKept(day) ? "filled" : +day === now ? "awaited" : "blank"}
                y={HEAD + 1 + (place % 7) * CELL}
                width={CELL - 3}
                height={CELL - 3}
                rx="2.5"
              />
            </g>
          );
        })}
      </svg>
      <figcaption class="soft small">
        {t("stats.streak.calendar", { count: days.filter(isKept).length, weeks: WEEKS })}
      </figcaption>
    </figure>
  );
}

export function Streak() {
  const { current, best, keptToday } = streak.value;
  const yesterday = dayNumber(today.value) - 1;
  const canMend = !streakDays.value.includes(yesterday) && streakDays.value.includes(yesterday - 1);
  return (
    <section class="card stats-streak">
      <div class="stack">
        <h2>{t("stats.streak")}</h2>
        <p class="stats-run">
          <strong>{number(current)}</strong> {t("stats.streak.days", { count: current })}
        </p>
        <p class="soft">{t("stats.streak.best", { count: best })}</p>
        {keptToday && <p>{t("stats.streak.kept")}</p>}
        {!keptToday && !canMend && (
          <a href={link("daily")}>{t(current ? "stats.streak.keep" : "stats.streak.start")}</a>
        )}
        {canMend && (
          <a href={link("daily", new Date(yesterday * DAY_MS).toJSON().slice(0, 10))}>
            {t("stats.streak.mend")}
          </a>
        )}
        <p class="soft small">{t("stats.streak.rule")}</p>
      </div>
      <Calendar />
    </section>
  );
}
