/** The games that can go on, each with its players and how far it has come. */

import { useReply } from "../../core/useReply";
import { link } from "../../router";
import { type Game, gamesUnderWay } from "../../store";
import { Portrait } from "../../ui/Portrait";
import { language, list, t } from "../../words/words";
import { resumeGame } from "./games";

function Entry({ game }: { game: Game }) {
  const { reply } = useReply("play.look", { save: game.save, holder: null });
  const date = new Date(game.started).toLocaleString(language.value, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <li>
      <a class="button" href={link("play")} onClick={() => resumeGame(game.id)}>
        {reply?.seats.map(({ bot }, seat) => (
          <Portrait key={seat} bot={bot} />
        ))}
        <span>
          {reply ? list(reply.seats.map(({ name }) => name)) : t("play.games.one")}{" "}
          <small>
            {t("play.games.started", { date })}
            {reply && `, ${t("play.games.moves", { count: reply.log.length })}`}
          </small>
        </span>
      </a>
    </li>
  );
}

export function otherGames(except?: Game): Game[] {
  return gamesUnderWay.value.filter(({ id }) => id !== except?.id);
}

export function GamesUnderWay({ except }: { except?: Game }) {
  const games = otherGames(except);
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t(except ? "play.games.other" : "play.games")}</h2>
      <ul class="games-under-way">
        {games.map((game) => (
          <Entry key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}
