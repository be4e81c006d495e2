/** Under the table: what happened, what to do now, and the controls for doing it. */

import { useEffect } from "preact/hooks";
import { announce } from "../../ui/announce";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { Ending, verdict } from "./Ending";
import { Guessing, type GuessingProps } from "./Guessing";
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

  const happened = chosen.tile || chosen.pencil ? null : screen.log.at(-1)?.text;
  return (
    <>
      {coach.hint ?? (
        <p class="say">
          {happened} {todo && <b>{todo}</b>}
        </p>
      )}
      {match.refused && <Refused reason={match.refused} />}
      <Controls {...props} />
    </>
  );
}
