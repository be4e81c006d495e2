/** A league's standings, its cross table, and what went wrong for whom. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HANGS_IN_A_ROW, type StandingData } from "../../../generated/lab";
import { localDate } from "../../../store";
import { announce } from "../../../ui/announce";
import { download } from "../../../ui/download";
import { Refused } from "../../../ui/Say";
import { number, percent, t } from "../../../words/words";
import { MistakeReport } from "../MistakeReport";
import type { LeagueRun } from "./run";

function Table({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="league-table" aria-label={title} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

function Ranking({ standings }: { standings: StandingData[] }) {
  return (
    <Table title={t("lab.standings")}>
      <thead>
        <tr>
          {(["rank", "bot", "wins", "games", "rate", "forfeits"] as const).map((key) => (
            <th key={key} scope="col" class={key === "bot" ? "name" : key}>
              {t(`lab.standings.${key}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entrant, rank, name, wins, games, rate, forfeits }) => (
          <tr key={entrant}>
            <td>{rank}</td>
            <th scope="row" class="name">
              {name}
            </th>
            <td>{number(wins)}</td>
            <td class="games">{number(games)}</td>
            <td class="rate">{percent(rate)}</td>
            <td>{number(forfeits)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function CrossTable({ standings }: { standings: StandingData[] }) {
  const cell = (own: StandingData, other: StandingData) => {
    if (own === other) return <td key={other.entrant}>·</td>;
    const [won, lost] = [own.against[other.entrant] ?? 0, other.against[own.entrant] ?? 0];
    return (
      <td key={other.entrant} class={won > lost ? "ahead" : undefined}>
        {won}
      </td>
    );
  };
  return (
    <Table title={t("lab.cross")}>
      <thead>
        <tr>
          <th scope="col" class="name">
            {t("lab.standings.bot")}
          </th>
          {standings.map(({ entrant, name }, place) => (
            <th key={entrant} scope="col" title={name}>
              {place + 1}
              <span class="spoken"> {name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((own, place) => (
          <tr key={own.entrant}>
            <th scope="row" class="name">
              {place + 1}. {own.name}
            </th>
            {standings.map((other) => cell(own, other))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function Standings({ run }: { run: LeagueRun }) {
  const { state, table, mistakes, trouble } = run;
  const standings = table?.standings ?? [];
  const leader = state === "finished" ? standings[0]?.name : undefined;
  const box = useRef<HTMLDivElement>(null);
  const before = useRef(state);
  useEffect(() => {
    if (before.current === "running" && state !== "running") {
      box.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
      if (leader) announce(t("lab.league.over", { name: leader }));
    }
    before.current = state;
  }, [state]);
  // The byte order mark tells a spreadsheet the encoding.
  const save = () =>
    download(
      `league-${localDate()}.csv`,
      new Blob(["\ufeff", table?.csv ?? ""], { type: "text/csv" }),
    );
  return (
    <div ref={box} class="stack standings" data-result={state === "running" ? undefined : state}>
      {trouble && <Refused reason={trouble} />}
      {state === "stopped" && <p class="notice">{t("lab.stopped")}</p>}
      {table && (
        <>
          <div class="cluster">
            <h2>{t("lab.standings")}</h2>
            {table.csv && (
              <button type="button" class="button small" onClick={save}>
                {t("lab.league.csv")}
              </button>
            )}
          </div>
          <Ranking standings={standings} />
          <h2>{t("lab.cross")}</h2>
          <p class="small soft">{t("lab.cross.about")}</p>
          <CrossTable standings={standings} />
        </>
      )}
      {mistakes.size > 0 && <h2>{t("lab.league.mistakes")}</h2>}
      {standings.map(({ entrant, name, withdrawn }) => {
        const mistake = mistakes.get(entrant);
        return (
          mistake && (
            <details key={entrant} class="card lab-column">
              <summary>
                <b>{name}</b>: {mistake.cause}{" "}
                {withdrawn && t("lab.league.withdrawn", { times: HANGS_IN_A_ROW })}
              </summary>
              <div class="stack">
                <MistakeReport mistake={mistake} name={name} />
              </div>
            </details>
          )
        );
      })}
    </div>
  );
}
