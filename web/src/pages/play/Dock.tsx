/** Under the table: what happened, what to do now, and the controls for doing it. */

import { useEffect } from "preact/hooks";
import { GUEST } from "../../generated/constants";
import { link } from "../../router";
import { announce } from "../../ui/announce";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { ToBeat } from "./challenge/Challenge";
import { Ending, verdict } from "./Ending";
import { Score } from "./friend/Score";
import { OlderLinkNote, Sending } from "./friend/Sending";
import { otherGames } from "./GamesUnderWay";
import { Guessing, type GuessingProps } from "./Guessing";
import { News } from "./Log";
import { Opening, PlaceDrawn } from "./Placing";
import { DrawPiles } from "./Pool";
import { prompt } from "./prompt";
import { Watching } from "./Watching";

function Controls(props: GuessingProps) {
  const { game, screen, match, chosen, choose } = props;
  const { act } = match;
  if (chosen.placing !== undefined) {
    const onTry = (placing?: number) => choose({ placing });
    return <PlaceDrawn screen={screen} index={chosen.placing} onTry={onTry} act={act} />;
  }
  switch (screen.task) {
    case "opening":
      return <Opening screen={screen} act={act} />;
    case "send":
      return <Sending game={game} />;
    case "draw":
      return <DrawPiles pool={screen.pool} act={act} />;
    case "guess":
    case "choose":
      return <Guessing {...props} />;
    case "reveal":
      return (
        <div class="actions">
          <button
            type="button"
            class="button primary"
            data-primary
            disabled={!chosen.tile}
            onClick={() => chosen.tile && act({ reveal: chosen.tile })}
          >
            {t("play.reveal")}
          </button>
        </div>
      );
    default:
      return <Watching screen={screen} match={match} />;
  }
}

export function Dock(props: GuessingProps) {
  const { game, screen, match, chosen, coach } = props;
  const { ending } = screen;
  const todo = prompt(screen, chosen, game);
  const spoken = ending && ending.winner === null ? verdict(screen, ending) : todo;
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);
  if (ending) return <Ending game={game} screen={screen} ending={ending} />;

  const busy = Boolean(chosen.tile || chosen.pencil || coach.hint || coach.remark);
  const startsTurn = ["draw", "guess", "send"].includes(screen.task);
  const news = startsTurn && !busy && screen.news < screen.log.length;
  const happened = chosen.tile || chosen.pencil || news ? null : screen.log.at(-1)?.text;
  const firstMove = !screen.log.some(({ seat }) => seat === screen.viewer);
  const others = screen.log.length === 0 && game.origin !== "link" ? otherGames(game).length : 0;
  return (
    <>
      <OlderLinkNote game={game} />
      {game.origin === "link" && screen.log.length === 0 && <Score game={game} screen={screen} />}
      {news && <News screen={screen} />}
      {coach.hint ?? (
        <p class="say">
          {happened} {firstMove && game.challenge && <ToBeat challenge={game.challenge} />}{" "}
          {todo && <b>{todo}</b>}{" "}
          {others > 0 && screen.task !== "opening" && (
            <a href={link("play", "new")}>{t("play.games.kept", { count: others })}</a>
          )}
        </p>
      )}
      {coach.onColour}
      {match.refused && <Refused reason={match.refused} />}
      {match.refused && screen.seats[screen.actor]?.bot === GUEST && (
        <a href={link("lab")}>{t("guest.to_lab")}</a>
      )}
      <Controls {...props} withoutPicker={news} />
    </>
  );
}
