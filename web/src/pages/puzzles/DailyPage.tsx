/** A day's four puzzles, with one open. */

import { link, type PageProps } from "../../router";
import { loadPuzzles, localDate, type PuzzleProgress, streak, today } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { t } from "../../words/words";
import { Attempt } from "./attempt";
import { standing } from "./names";
import { Puzzle } from "./Puzzle";
import { type Day, dayName, isDay, loadDay } from "./stock";
import { NextLink } from "./useSolved";

interface Daily extends Day {
  attempt: Attempt;
  progress: Map<string, PuzzleProgress>;
  openedOn: string;
}

/** Without a level: the one that is under way, or else the easiest that is left. */
async function openDaily([day = localDate(), level, ...rest]: string[]): Promise<Daily | null> {
  if (!isDay(day) || rest.length > 0) return null;
  const [found, progress] = await Promise.all([loadDay(day), loadPuzzles(`${day}/`)]);
  const first = (wanted: string) =>
    found.puzzles.find(({ id }) => standing(progress.get(id)) === wanted);
  const puzzle = level
    ? found.puzzles.find((puzzle) => puzzle.level === level)
    : (first("begun") ?? first("new") ?? found.puzzles.at(-1));
  if (!puzzle) return null;
  return { ...found, progress, attempt: await Attempt.open(puzzle), openedOn: localDate() };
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

function DailyPuzzle({ day, puzzles, repeats, attempt, progress, openedOn }: Daily) {
  const { puzzle } = attempt;
  const here = attempt.replaying.value || attempt.progress.value.solvedOn;
  const solved = (id: string) => Boolean(id === puzzle.id ? here : progress.get(id)?.solvedOn);
  const place = puzzles.findIndex(({ id }) => id === puzzle.id);
  const next = [...puzzles.slice(place + 1), ...puzzles].find(({ id }) => !solved(id));
  const now = today.value > openedOn ? today.value : openedOn;

  const head = (
    <>
      <div class={day === now ? "puzzle-title today" : "puzzle-title"}>
        <h1>{day === now ? t("puzzles.today") : dayName(day)}</h1>
        {day === now && <span class="puzzle-date">{dayName(day)}</span>}
        <Streak />
      </div>
      <nav class="puzzle-levels" aria-label={t("puzzles.levels")}>
        {puzzles.map(({ id, level }) => (
          <a
            key={id}
            class="button small"
            href={link("daily", day, level)}
            aria-current={id === puzzle.id ? "page" : undefined}
          >
            {t(`puzzles.level.${level}`)}
            {solved(id) && <Icon name="check" />}
            {solved(id) && <span class="spoken">, {t("puzzles.standing.solved")}</span>}
          </a>
        ))}
      </nav>
      {repeats && <p class="puzzle-remark">{t("puzzles.repeat", { date: dayName(repeats) })}</p>}
      {day > now && <p class="puzzle-remark">{t("puzzles.ahead")}</p>}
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
      title={`${dayName(day)} · ${t(`puzzles.level.${puzzle.level}`)}`}
      hash={link("daily", day, puzzle.level)}
      head={head}
      next={
        next ? (
          <NextLink href={link("daily", day, next.level)} />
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

export default function DailyPage({ path }: PageProps) {
  return (
    <Loaded load={() => openDaily(path)} by={[path]}>
      {(daily) => <DailyPuzzle key={daily.attempt} {...daily} />}
    </Loaded>
  );
}
