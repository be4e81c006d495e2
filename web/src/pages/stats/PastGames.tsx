/** Past games, newest first, each a link to its review. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { link } from "../../router";
import type { FinishedGame } from "../../store";
import { pastGames } from "../../store/past-games";
import { soleSeat } from "../../store/tally";
import { Icon } from "../../ui/Icon";
import { botName, Portrait } from "../../ui/Portrait";
import { date, list, percent, t } from "../../words/words";
import { ownAccuracy } from "./Accuracy";

const FIRST_PAGE = 6;
const NEXT_PAGE = 24;

function headline(game: FinishedGame): string {
  const names = game.seats.map(
    ({ name, bot }, seat) => name || (bot ? botName(bot) : t("stats.player", { number: seat + 1 })),
  );
  const me = soleSeat(game);
  const decisive = game.winner ?? game.resigned;
  const others = { others: list(names.filter((_, seat) => seat !== (me ?? decisive))) };
  if (me === null) {
    const name = names[decisive ?? -1];
    if (!name) return others.others;
    return t(game.winner === null ? "stats.past.theyGaveUp" : "stats.past.theyWon", {
      name,
      ...others,
    });
  }
  if (game.resigned === me) return t("stats.past.gaveUp", others);
  return t(game.winner === me ? "stats.past.won" : "stats.past.lost", others);
}

function PastGame({ game }: { game: FinishedGame }) {
  const [accuracy, earlier] = [ownAccuracy(game, "winAccuracy"), ownAccuracy(game, "accuracy")];
  const me = soleSeat(game);
  const facts = [
    date(new Date(game.finished), { dateStyle: "medium" }),
    game.seats.every(({ bot }) => bot) && t("stats.past.watched"),
    game.jokers && t("stats.past.jokers"),
    game.helped && t("stats.helped"),
    accuracy !== null && t("stats.past.accuracy", { accuracy: percent(accuracy) }),
    earlier !== null && t("stats.past.accuracy.earlier", { accuracy: percent(earlier) }),
  ];
  return (
    <li>
      <a href={link("review", game.record)}>
        <Portrait bot={(me !== null && game.seats.find(({ bot }) => bot)?.bot) || null} />
        <span>
          <strong class={me !== null && game.winner === me ? "stats-won" : undefined}>
            {headline(game)}
          </strong>{" "}
          <span class="soft small">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        <Icon name="right" />
      </a>
    </li>
  );
}

export function PastGames({ recent, total }: { recent: FinishedGame[]; total: number }) {
  const [longer, setLonger] = useState<{ games: FinishedGame[]; firstNew: number }>();
  // A new game, recorded in another tab, starts the list again.
  const games =
    longer && longer.games[0]?.id === recent[0]?.id ? longer.games : recent.slice(0, FIRST_PAGE);
  const items = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (longer) items.current?.querySelectorAll("a")[longer.firstNew]?.focus();
  }, [longer]);
  const showMore = async () => {
    const older = await pastGames(NEXT_PAGE, games.at(-1));
    setLonger({ games: [...games, ...older], firstNew: games.length });
  };
  return (
    <div class="card stack">
      <h3>{t("stats.past")}</h3>
      <p class="soft small">{t("stats.past.about")}</p>
      <ol ref={items} class="stats-past">
        {games.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ol>
      {games.length < total && (
        <button type="button" class="button" onClick={showMore}>
          {t("stats.past.more")}
        </button>
      )}
    </div>
  );
}
