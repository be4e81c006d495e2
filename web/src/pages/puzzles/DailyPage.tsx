/** A day's puzzles, with one open. */

import { DAILY_LEVELS } from "../../generated/constants";
import { link, type PageProps } from "../../router";
import { loadPuzzles, localDate, streak, today } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { t } from "../../words/words";
import { Attempt } from "./attempt";
import { addDays, type DailyLevel, dayName, isDay, loadDaily } from "./library";
import { FirstMystery, isNewcomer, openFirstMystery } from "./mystery/FirstMystery";
import { NextLink } from "./NextLink";
import { Puzzle } from "./Puzzle";
import { nextLevel, type Progresses, type Standing, standing, useProgresses } from "./standing";

interface Opened {
  day: string;
  level: DailyLevel;
  repeats: string | null;
  attempt: Attempt;
  progresses: Progresses;
  openedOn: string;
}

/** Without a level: the one that is under way, or else the first that is left. */
async function openDaily([day = localDate(), named, ...rest]: string[]): Promise<Opened | null> {
  if (!isDay(day) || rest.length > 0) return null;
  const progresses = await loadPuzzles(`${day}/`);
  const first = (wanted: Standing) =>
    DAILY_LEVELS.find((level) => standing(progresses.get(`${day}/${level}`)) === wanted);
  const level = named
    ? DAILY_LEVELS.find((level) => level === named)
    : (first("begun") ?? first("new") ?? DAILY_LEVELS.at(-1));
  const daily = level && (await loadDaily(day, level));
  if (!level || !daily) return null;
  const attempt = await Attempt.open(daily.puzzle);
  return { day, level, repeats: daily.repeats, attempt, progresses, openedOn: localDate() };
}

function Streak() {
  const { current, keptToday } = streak.value;
  if (current === 0) return null;
  return (
    <a class={keptToday ? "puzzle-streak kept" : "puzzle-streak"} href={link("stats")}>
      {t("puzzles.streak", { count: current })}
    </a>
  );
}

function DailyPuzzle({ day, level, repeats, attempt, openedOn, ...opened }: Opened) {
  const progresses = useProgresses(`${day}/`, opened.progresses);
  const solved = (other: DailyLevel) =>
    Boolean(other === level ? attempt.result : progresses.get(`${day}/${other}`)?.solvedOn);
  const next = nextLevel(level, solved);
  const now = today.value > openedOn ? today.value : openedOn;

  const head = (
    <>
      <div class={day === now ? "puzzle-title today" : "puzzle-title"}>
        <h1>{day === now ? t("puzzles.today") : dayName(day)}</h1>
        {day === now && <span class="puzzle-date">{dayName(day)}</span>}
        {day > addDays(now, 1) ? <p class="puzzle-ahead">{t("puzzles.ahead")}</p> : <Streak />}
      </div>
      <nav class="puzzle-levels" aria-label={t("puzzles.levels")}>
        {DAILY_LEVELS.map((other) => (
          <a
            key={other}
            href={link("daily", day, other)}
            aria-current={other === level ? "page" : undefined}
          >
            {t(`puzzles.level.${other}`)}
            {solved(other) && <Icon name="check" />}
            {solved(other) && <span class="spoken">, {t("puzzles.standing.solved")}</span>}
          </a>
        ))}
      </nav>
      {repeats && <p class="puzzle-remark">{t("puzzles.repeat", { date: dayName(repeats) })}</p>}
      <div role="status" class="puzzle-new-day">
        {day === openedOn && now > day && (
          <p class="notice">
            {t("puzzles.new_day")}
            <a href={link("daily", now)}>{t("app.home")}</a>
          </p>
        )}
      </div>
    </>
  );
  return (
    <Puzzle
      attempt={attempt}
      title={`${dayName(day)} · ${t(`puzzles.level.${level}`)}`}
      hash={link("daily", day, level)}
      head={head}
      next={
        next ? (
          <NextLink href={link("daily", day, next)} />
        ) : (
          <NextLink href={link("puzzles")} label={t("puzzles.more")} />
        )
      }
      extras={
        <a class="button small" href={link("worksheet", "daily", day)}>
          <Icon name="print" />
          {t("puzzles.worksheet")}
        </a>
      }
    />
  );
}

/** Only the bare address greets a newcomer: a link to a day or a puzzle leads there. */
async function openPage(path: string[]): Promise<Opened | Attempt | null> {
  const first = path.join() === "first" || (path.length === 0 && (await isNewcomer()));
  return first ? openFirstMystery() : openDaily(path);
}

export default function DailyPage({ path }: PageProps) {
  return (
    <Loaded load={() => openPage(path)} by={[path]}>
      {(opened) =>
        opened instanceof Attempt ? (
          <FirstMystery key={opened} attempt={opened} />
        ) : (
          <DailyPuzzle key={opened.attempt} {...opened} />
        )
      }
    </Loaded>
  );
}
