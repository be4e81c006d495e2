/** The calendar of daily puzzles, from the first day to today. */

import { signal } from "@preact/signals";
import { DAILY_LEVELS } from "../../generated/constants";
import { link } from "../../router";
import { streak, today } from "../../store";
import { IconButton } from "../../ui/Icon";
import { t } from "../../words/words";
import { addDays, dayName } from "./library";
import { Pips } from "./Series";
import { type Progresses, standing, useProgresses } from "./standing";

/** The month that was paged to, such as "2027-03". It is still there after going back. */
const paged = signal<string | null>(null);

/** The month's weeks, from Monday to Sunday. */
function weeksOf(month: string): string[][] {
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const week = (number: number) => [...Array(7).keys()].map((d) => addDays(monday, 7 * number + d));
  return [...Array(6).keys()].map(week).filter((days) => days.some((day) => day.startsWith(month)));
}

function DayLink({ day, progress }: { day: string; progress: Progresses }) {
  const states = DAILY_LEVELS.map((level) => standing(progress.get(`${day}/${level}`)));
  const solved = states.filter((state) => state === "solved").length;
  return (
    <a
      class={solved === states.length ? "solved" : undefined}
      href={link("daily", day)}
      aria-label={`${dayName(day)}, ${t("puzzles.progress", { solved, all: states.length })}`}
      aria-current={day === today.value ? "date" : undefined}
    >
      {Number(day.slice(8))}
      <Pips states={states} />
    </a>
  );
}

export function Archive({ first }: { first: string }) {
  const last = today.value;
  const earliest = first < last ? first : last;
  const month = paged.value ?? last.slice(0, 7);
  const progress = useProgresses(`${month}-`);

  const weeks = weeksOf(month);
  const turn = (days: number) => {
    paged.value = addDays(`${month}-15`, days).slice(0, 7);
  };
  const { current, keptToday } = streak.value;
  const advice = keptToday ? "kept" : current > 0 ? "keep" : "start";
  return (
    <section class="card stack archive">
      <h2>{t("puzzles.archive")}</h2>
      <p class="soft">
        {current > 0 && <strong>{t("puzzles.streak", { count: current })}. </strong>}
        {t(`puzzles.streak.${advice}`)}
      </p>
      <div class="card-head">
        <IconButton
          icon="left"
          label={t("puzzles.month.back")}
          disabled={month <= earliest.slice(0, 7)}
          onClick={() => turn(-30)}
        />
        <h3 id="archive-month" aria-live="polite">
          {dayName(`${month}-01`, { month: "long", year: "numeric" })}
        </h3>
        <IconButton
          icon="right"
          label={t("puzzles.month.on")}
          disabled={month >= last.slice(0, 7)}
          onClick={() => turn(30)}
        />
      </div>
      <table class="calendar" aria-labelledby="archive-month">
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" abbr={dayName(day, { weekday: "long" })}>
                {dayName(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {day.startsWith(month) &&
                    (day >= earliest && day <= last ? (
                      <DayLink day={day} progress={progress} />
                    ) : (
                      <span>{Number(day.slice(8))}</span>
                    ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
