/** Solved puzzles by level: how many, how fast, and with how much help. */

import { useState } from "preact/hooks";
import { DAILY_LEVELS } from "../../generated/constants";
import { type Tally, TIME_STEPS } from "../../store/tally";
import { Choice } from "../../ui/Choice";
import { clock } from "../../ui/clock";
import { number, percent, t } from "../../words/words";

const LEVELS = [...DAILY_LEVELS, "other"] as const;
type Level = (typeof LEVELS)[number];

const EDGES = TIME_STEPS.map((seconds) => seconds / 60);
const BASE = 100;
const TALLEST = 82;

function spokenBar(count: number, bar: number): string {
  const [from, to] = [EDGES[bar - 1] ?? 0, EDGES[bar]];
  return to ? t("stats.times.bar", { from, to, count }) : t("stats.times.last", { from, count });
}

function Times({ counts }: { counts: number[] }) {
  const at = (bar: number) => `${(100 * bar) / counts.length}%`;
  const spoken = counts.flatMap((count, bar) => (count ? [spokenBar(count, bar)] : []));
  return (
    <figure>
      <svg class="stats-chart" height={BASE + 20} role="img" aria-label={spoken.join("; ")}>
        {counts.map((count, bar) => {
          const height = Math.max(2, (TALLEST * count) / Math.max(...counts));
          return (
            <g key={at(bar)}>
              {count > 0 && (
                <>
                  <rect
                    class="filled"
                    x={at(bar + 0.08)}
                    y={BASE - height}
                    width={at(0.84)}
                    height={height}
                    rx="2"
                  />
                  <text class="figure" x={at(bar + 0.5)} y={BASE - height - 4}>
                    {number(count)}
                  </text>
                </>
              )}
              {bar > 0 && (
                <>
                  <line class="axis" x1={at(bar)} x2={at(bar)} y1={BASE} y2={BASE + 4} />
                  <text x={at(bar)} y={BASE + 17}>
                    {EDGES[bar - 1]}
                  </text>
                </>
              )}
            </g>
          );
        })}
        <line class="axis" x2="100%" y1={BASE} y2={BASE} />
      </svg>
      <figcaption class="soft small">{t("stats.times")}</figcaption>
    </figure>
  );
}

function Figures({ level, tally }: { level: Level; tally: Tally }) {
  const total = (name: string) => tally[`${name}/${level}`] ?? 0;
  const solved = total("solved");
  if (solved === 0) return <p class="soft">{t("stats.level.none")}</p>;
  const counts = [...EDGES, "beyond"].map((_, bar) => tally[`times/${level}/${bar}`] ?? 0);
  const rows = [
    ["stats.level.time", clock(total("seconds") / solved)],
    ["stats.level.unaided", percent(total("unaided") / solved)],
    ["stats.level.hints", number(total("hints"))],
    ["stats.level.mistakes", number(total("mistakes"))],
  ] as const;
  return (
    <div class="stats-level">
      <Times counts={counts} />
      <dl class="stats-ledger">
        {rows.map(([key, figure]) => (
          <div key={key}>
            <dt>{t(key)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Levels({ tally }: { tally: Tally }) {
  const solved = (level: Level) => tally[`solved/${level}`] ?? 0;
  const [chosen, setChosen] = useState(LEVELS.find(solved) ?? LEVELS[0]);
  const options = LEVELS.filter((level) => level !== "other" || solved(level)).map((value) => ({
    value,
    label: (
      <>
        <strong>{number(solved(value))}</strong>{" "}
        {t(value === "other" ? "stats.level.other" : `puzzles.level.${value}`)}
      </>
    ),
  }));
  return (
    <div class="card stats-levels">
      <Choice legend={t("stats.levels")} options={options} value={chosen} onChange={setChosen} />
      <Figures level={chosen} tally={tally} />
    </div>
  );
}
