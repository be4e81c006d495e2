/** The end of a game: who won, and what to do next. */

import { useState } from "preact/hooks";
import { Scroller } from "../../board/Scroller";
import { spokenTile } from "../../board/Tile";
import { reasonOf } from "../../core/useReply";
import type { Ending as EndingData, Screen } from "../../generated/api";
import { link } from "../../router";
import { closeGame, type Game, type Setup } from "../../store";
import { Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { list, t } from "../../words/words";
import { ChallengeButton } from "./challenge/Challenge";
import { AfterGameByLink, OlderLinkNote } from "./friend/Sending";
import { hasOwnBot, startGame } from "./games";
import { Turns } from "./Log";
import { RatingAfterGame } from "./RatingLine";

export function verdict({ seats, viewer }: Screen, { winner, resigned }: EndingData): string {
  const seat = winner ?? resigned ?? 0;
  const who = seat === viewer ? "you" : "other";
  return t(`play.end.${winner === null ? "resigned" : "wins"}.${who}`, {
    name: seats[seat]?.name ?? "",
  });
}

function stayedHidden({ table, seats, viewer }: Screen, winner: number): string {
  const secret = table.rows[winner]?.tiles.filter(({ state }) => state === "secret") ?? [];
  return t(`play.end.hidden.${winner === viewer ? "you" : "other"}`, {
    name: seats[winner]?.name ?? "",
    tiles: list(secret.map(({ colour, value }) => spokenTile(colour, value))),
  });
}

interface Props {
  game: Game;
  screen: Screen;
  ending: EndingData;
}

function AfterGame({ game, screen, ending }: Props) {
  const [error, setError] = useState<string>();
  const seating = { seats: screen.given, jokers: screen.jokers };
  const start = (seating: Setup) => startGame({ seating }).catch((why) => setError(reasonOf(why)));
  const alone = screen.viewer !== null;
  return (
    <>
      <RatingAfterGame game={game} seating={seating} onStart={start} />
      {error && <Refused reason={error} />}
      <div class="actions after-game">
        <button
          type="button"
          class="button primary"
          data-primary
          data-focus-home="1"
          onClick={() => start(seating)}
        >
          {t("play.rematch")}
        </button>
        <a class="button" href={link("review", ending.record)}>
          {t("play.review")}
        </a>
        <a class="button" href={link("play", "new")} onClick={() => closeGame(game.id)}>
          {t("play.new_game")}
        </a>
        {game.guided ? (
          <a class="button" href={link("learn")}>
            {t("play.lessons")}
          </a>
        ) : (
          alone &&
          game.origin !== "review" &&
          !hasOwnBot(screen) && <ChallengeButton game={game} seats={screen.given} />
        )}
      </div>
    </>
  );
}

export function Ending(props: Props) {
  const { game, screen, ending } = props;
  const earlier = screen.log.slice(screen.news, -1);
  return (
    <>
      <OlderLinkNote game={game} />
      <h2 class="verdict">
        {ending.winner !== null && <Portrait bot={screen.seats[ending.winner]?.bot ?? null} />}
        {verdict(screen, ending)}
      </h2>
      {ending.winner !== null && (
        <Scroller name="news">
          <p class="say">
            <b>{screen.log.at(-1)?.text}</b> {stayedHidden(screen, ending.winner)}
          </p>
          {earlier.length > 0 && <p class="small soft">{t("play.end.before")}</p>}
          <Turns lines={earlier} seats={screen.seats} newestFirst />
        </Scroller>
      )}
      {game.origin === "link" ? <AfterGameByLink {...props} /> : <AfterGame {...props} />}
    </>
  );
}
