/** The card that sums up a day: its dailies, the streak, and the wait for tomorrow's. */

import { useEffect, useState } from "preact/hooks";
import { DAILY_LEVELS } from "../../../generated/constants";
import { link } from "../../../router";
import { localDate, type PuzzleProgress, streak } from "../../../store";
import { clock } from "../../../ui/clock";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { ShareButton } from "../../../ui/Share";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import type { DailyLevel } from "../library";
import { nextLevel, useProgresses } from "../standing";
import { type Daily, dailyOf, dayLabel, EMOJI, howFound, type Mark } from "./result";

interface Line {
  level: DailyLevel;
  result?: PuzzleProgress;
}

/** A day, seen from the daily that is open. */
interface Day extends Daily {
  lines: Line[];
}

const MINUTE_MS = 60_000;

/** Loads while the puzzle is being solved, so that the card is right as soon as it shows. */
export function useDay({ puzzle, result }: Attempt): Day | null {
  const daily = dailyOf(puzzle);
  const progresses = useProgresses(daily ? `${daily.day}/` : puzzle.id);
  if (!daily) return null;
  const lines = DAILY_LEVELS.map((level) => {
    const progress = level === daily.level ? result : progresses.get(`${daily.day}/${level}`);
    return { level, result: progress?.solvedOn ? progress : undefined };
  });
  return { ...daily, lines };
}

const markOf = ({ result }: Line): Mark => (result ? howFound(result) : "up");

function tally(lines: Line[]): string {
  const solved = lines.filter(({ result }) => result).length;
  return t("puzzles.progress", { solved, all: lines.length });
}

function streakText(): string[] {
  const { current } = streak.value;
  return current > 0 ? [t("puzzles.streak", { count: current })] : [];
}

function sharedDay(day: string, lines: Line[]): string {
  const rows = lines.map((line) => {
    const time = line.result ? ` ${clock(line.result.seconds)}` : "";
    return `${EMOJI[markOf(line)]} ${t(`puzzles.level.${line.level}`)}${time}`;
  });
  const head = `${t("app.name")} · ${dayLabel(day)} · ${tally(lines)}`;
  return [head, ...rows, ...streakText()].join("\n");
}

/** The time, renewed at each whole minute. */
function useNow(): Date {
  const [now, setNow] = useState(new Date());
  useEffect(() => {
    const renew = () => setNow(new Date());
    const timer = setTimeout(renew, MINUTE_MS - (+now % MINUTE_MS));
    // A phone's timers stand still while it sleeps.
    document.addEventListener("visibilitychange", renew);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", renew);
    };
  }, [now]);
  return now;
}

function Tomorrow({ day }: { day: string }) {
  const now = useNow();
  if (day !== localDate(now)) return <a href={link("daily", localDate(now))}>{t("app.home")}</a>;
  // By the calendar, since a day on which the clocks change is not 24 hours long.
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const left = Math.ceil((+midnight - +now) / MINUTE_MS);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return <span>{t(hours ? "finish.tomorrow" : "finish.tomorrow.soon", { hours, minutes })}</span>;
}

function Summary({ day, level: open, lines }: Day) {
  const solved = (level: DailyLevel) => lines.some((line) => line.level === level && line.result);
  const next = nextLevel(open, solved);
  return (
    <div class="day-summary">
      <ul>
        {lines.map(({ level, result }) => (
          <li key={level}>
            <a href={link("daily", day, level)} class={level === next ? "next" : undefined}>
              <span class="day-tick">{result && <Icon name="check" />}</span>
              <b>{t(`puzzles.level.${level}`)}</b>{" "}
              {result ? (
                <>
                  <span class="spoken">{t(`finish.found.${howFound(result)}`)} </span>
                  {clock(result.seconds)}
                  <i class={`result-mark ${howFound(result)}`} />
                </>
              ) : level === next ? (
                <>
                  {t("finish.day.next")}
                  <Icon name="right" />
                </>
              ) : (
                <span class="spoken">{t("finish.day.left")}</span>
              )}
            </a>
          </li>
        ))}
      </ul>
      <p>
        {streakText().map((text) => (
          <strong key={text}>{text}</strong>
        ))}{" "}
        <Tomorrow day={day} />
      </p>
      <ShareButton
        class={next ? "" : "primary"}
        label={t("finish.day.share")}
        text={sharedDay(day, lines)}
        hash={link("daily", day)}
      />
    </div>
  );
}

/** Where there is room beside the table. */
export function DayCard(props: Day) {
  const { lines } = props;
  return (
    <section class="card day-card">
      <div class="card-head">
        <h2>{t("finish.day")}</h2>
        <span class="soft">{tally(lines)}</span>
      </div>
      <Summary {...props} />
    </section>
  );
}

/** Where there isn't: the day in one line, which opens the card over the table. */
export function DayButton(props: Day) {
  const { lines } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button day-button" onClick={() => setOpen(true)}>
        <span class="day-marks">
          {lines.map((line) => (
            <i key={line.level} class={`result-mark ${markOf(line)}`} />
          ))}
        </span>
        {t("finish.day")} <span class="soft">{tally(lines)}</span>
      </button>
      {open && (
        <Dialog title={`${t("finish.day")} · ${tally(lines)}`} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y: it only hears the clicks of the links inside it */}
          <div onClick={({ target }) => (target as Element).closest("a") && setOpen(false)}>
            <Summary {...props} />
          </div>
        </Dialog>
      )}
    </>
  );
}
