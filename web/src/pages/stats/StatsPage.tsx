/** The statistics page: the streak, puzzles, where help is needed, and games. */

import { useEffect, useState } from "preact/hooks";
import { Face } from "../../board/Tile";
import { link } from "../../router";
import { MistakesDue } from "../../shared/MistakesDue";
import { type FinishedGame, revision } from "../../store";
import { KeepAdvice } from "../../store/KeepAdvice";
import { pastGames } from "../../store/past-games";
import { readTally } from "../../store/records";
import { type Tally, under } from "../../store/tally";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Accuracy } from "./Accuracy";
import { Advice } from "./Advice";
import { Levels } from "./Levels";
import { PastGames } from "./PastGames";
import { PlayerRating } from "./PlayerRating";
import { Results } from "./Results";
import { Streak } from "./Streak";
import "./stats.css";

const RECENT_GAMES = 30;

interface Figures {
  tally: Tally;
  recent: FinishedGame[];
}

function NothingYet() {
  return (
    <section class="card stats-empty">
      <div class="stats-hand">
        <Face colour="B" value={0} />
        <Face colour="W" />
        <Face colour="B" />
        <Face colour="W" />
      </div>
      <h2>{t("stats.empty.title")}</h2>
      <p class="soft">{t("stats.empty")}</p>
      <div class="cluster">
        <a class="button primary" href={link("daily")}>
          {t("stats.toDaily")}
        </a>
        <a class="button" href={link("play")}>
          {t("stats.toPlay")}
        </a>
      </div>
      <a href={link("settings")}>{t("stats.empty.import")}</a>
    </section>
  );
}

function Invitation({ text, label, page }: { text: string; label: string; page: string }) {
  return (
    <div class="card stats-invitation">
      <p class="soft">{text}</p>
      <a class="button" href={link(page)}>
        {label}
      </a>
    </div>
  );
}

function gameCounts({ games = 0, watched = 0 }: Tally): string {
  const played = games - watched;
  const counts = [
    played > 0 && t("stats.games.total", { count: played }),
    watched > 0 && t("stats.games.watched", { count: watched }),
  ];
  return counts.filter(Boolean).join(" · ");
}

function Statistics({ tally, recent }: Figures) {
  const solved = under(tally, "solved/").reduce((sum, [, count]) => sum + count, 0);
  if (Object.keys(tally).length === 0) return <NothingYet />;
  return (
    <>
      <Streak />
      <KeepAdvice />
      <section class="stack">
        <div class="stats-heading">
          <h2>{t("stats.puzzles")}</h2>
          {solved > 0 && <p class="soft">{t("stats.puzzles.total", { count: solved })}</p>}
        </div>
        {solved > 0 ? (
          <Levels tally={tally} />
        ) : (
          <Invitation text={t("stats.puzzles.none")} label={t("stats.toDaily")} page="daily" />
        )}
        <Advice tally={tally} />
      </section>
      <section class="stack">
        <div class="stats-heading">
          <h2>{t("stats.games")}</h2>
          {tally.games && <p class="soft">{gameCounts(tally)}</p>}
        </div>
        {tally.games ? (
          <>
            <PlayerRating />
            <div class="stats-pair">
              <Results tally={tally} />
              <Accuracy tally={tally} recent={recent} />
            </div>
            <MistakesDue heading="h3" />
            <PastGames recent={recent} total={tally.games} />
          </>
        ) : (
          <Invitation text={t("stats.games.none")} label={t("stats.toPlay")} page="play" />
        )}
      </section>
    </>
  );
}

export default function StatsPage() {
  useTitle(t("app.nav.stats"));
  const [figures, setFigures] = useState<Figures>();
  useEffect(
    () =>
      revision.subscribe(async () => {
        // Reading games first sets a damaged one aside before the totals are taken.
        const [recent, tally] = await Promise.all([pastGames(RECENT_GAMES), readTally()]);
        setFigures({ tally, recent });
      }),
    [],
  );
  return (
    <div class="page stats">
      <h1>{t("app.nav.stats")}</h1>
      {figures && <Statistics {...figures} />}
    </div>
  );
}
