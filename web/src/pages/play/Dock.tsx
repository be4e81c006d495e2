/** Under the table: what happened, what to do now, and the controls for doing it. */

import { useEffect } from "preact/hooks";
import { link } from "../../router";
import { announce } from "../../ui/announce";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { Ending, verdict } from "./Ending";
import { otherGames } from "./GamesUnderWay";
import { Guessing, type GuessingProps } from "./Guessing";
import { News } from "./Log";
import { Opening, PlaceDrawn } from "./Placing";
import { DrawPiles } from "./Pool";
import { prompt } from "./prompt";
import { Watching } from "./Watching";

function Controls(props: GuessingProps) {
  const { screen, match, chosen, choose } = props;
  const { act } = match;
  if (chosen.placing !== undefined) {
    const onTry = (placing?: number) => choose({ placing });
    return <PlaceDrawn screen={screen} index={chosen.placing} onTry={onTry} act={act} />;
  }
  switch (screen.task) {
    case "opening":
      return <Opening screen={screen} act={act} />;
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
  const todo = prompt(screen, chosen, game.guided);
  const spoken = ending && ending.winner === null ? verdict(screen, ending) : todo;
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);
  if (ending) return <Ending game={game} screen={screen} ending={ending} />;

  const busy = Boolean(chosen.tile || chosen.pencil || coach.hint || coach.remark);
  const startsTurn = screen.task === "draw" || screen.task === "guess";
  const news = startsTurn && !busy && screen.news < screen.log.length;
  const happened = chosen.tile || chosen.pencil || news ? null : screen.log.at(-1)?.text;
  const others = screen.log.length === 0 ? otherGames(game).length : 0;
  return (
    <>
      {news && <News screen={screen} />}
      {coach.hint ?? (
        <p class="say">
          {happened} {todo && <b>{todo}</b>}{" "}
          {others > 0 && screen.task !== "opening" && (
            <a href={link("play", "new")}>{t("play.games.kept", { count: others })}</a>
          )}
        </p>
      )}
      {match.refused && <Refused reason={match.refused} />}
      <Controls {...props} withoutPicker={news} />
    </>
  );
}
