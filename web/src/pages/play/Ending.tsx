/** The end of a game: who won, and what to do next. */

import { useState } from "preact/hooks";
import { reasonOf } from "../../core/useReply";
import type { Ending as EndingData, Screen } from "../../generated/api";
import { link } from "../../router";
import { closeGame, type Game } from "../../store";
import { Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { startGame } from "./games";

export function verdict({ seats, viewer }: Screen, { winner, resigned }: EndingData): string {
  const seat = winner ?? resigned ?? 0;
  const who = seat === viewer ? "you" : "other";
  return t(`play.end.${winner === null ? "resigned" : "wins"}.${who}`, {
    name: seats[seat]?.name ?? "",
  });
}

export function Ending({
  game,
  screen,
  ending,
}: {
  game: Game;
  screen: Screen;
  ending: EndingData;
}) {
  const [error, setError] = useState<string>();
  const seating = { seats: screen.given, jokers: screen.jokers };
  const rematch = () => startGame({ seating }, game.id).catch((why) => setError(reasonOf(why)));
  return (
    <>
      <h2 class="verdict">
        {ending.winner !== null && <Portrait bot={screen.seats[ending.winner]?.bot ?? null} />}
        {verdict(screen, ending)}
      </h2>
      {error && <Refused reason={error} />}
      <div class="actions">
        <button type="button" class="button primary" data-focus-home="1" onClick={rematch}>
          {t("play.rematch")}
        </button>
        <a class="button" href={link("review", ending.record)}>
          {t("play.review")}
        </a>
        <button type="button" class="button" onClick={() => closeGame(game.id)}>
          {t("play.new_table")}
        </button>
        {game.guided && (
          <a class="button" href={link("learn")}>
            {t("play.lessons")}
          </a>
        )}
      </div>
    </>
  );
}
