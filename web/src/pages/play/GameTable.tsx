/** A game on the screen. */

import { SeatBoard } from "../../board/SeatBoard";
import { Stage } from "../../board/Stage";
import type { Decor } from "../../board/Tile";
import { Tracker } from "../../board/Tracker";
import type { Screen } from "../../generated/api";
import { type Game, setGameAside } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { Dock } from "./Dock";
import { TakeSeat } from "./friend/TakeSeat";
import { Handover } from "./Handover";
import { Laying } from "./Laying";
import { Log } from "./Log";
import { GameBar } from "./Menu";
import { marksOf } from "./marks";
import { tried } from "./Placing";
import { PoolCount } from "./Pool";
import { guideLights, title } from "./prompt";
import { useCoach } from "./useCoach";
import { type Match, useMatch } from "./useMatch";
import { useTurn } from "./useTurn";

function Head({ screen }: { screen: Screen }) {
  return (
    <div class="game-title">
      <h1>{title(screen)}</h1>
      <PoolCount pool={screen.pool} />
    </div>
  );
}

function Playing({ game, screen, match }: { game: Game; screen: Screen; match: Match }) {
  const [chosen, choose] = useTurn(screen);
  const marks = marksOf(game, screen.viewer);
  const coach = useCoach({ game, screen, match, chosen, choose });
  useKeys({ escape: () => choose({ tile: undefined, pencil: false, hint: 0 }) });

  const place = chosen.placing === undefined ? undefined : screen.placings[chosen.placing]?.place;
  const table = place === undefined ? screen.table : tried(screen.table, screen.actor, place);
  const pickable = place === undefined && !coach.proof ? screen.pickable : [];
  const guide = guideLights(screen, chosen, game.guided);
  const decor: Record<string, Decor> = {};
  for (const tile of table.rows.flatMap((row) => row.tiles)) {
    decor[tile.at] = { marks: marks.of(tile), ...guide.decor[tile.at], ...coach.decor[tile.at] };
  }
  const aboutOwnRow = screen.task === "opening" || place !== undefined;
  const ownRow = table.rows[screen.actor]?.tiles.map(({ at }) => at);

  return (
    <Stage
      head={<Head screen={screen} />}
      dock={
        coach.proof?.dock ?? <Dock {...{ game, screen, match, chosen, choose, marks, coach }} />
      }
      bar={<GameBar game={game} screen={screen} act={match.act} />}
      tracker={!screen.ending && <Tracker tiles={screen.tracker} lit={guide.tracker} />}
      notes={<Log lines={screen.log} seats={screen.seats} />}
      notesButton={{ label: t("play.moves"), title: t("play.log"), icon: "undo" }}
    >
      <SeatBoard
        table={chosen.tile || coach.proof ? { ...table, lit: {} } : table}
        seats={screen.seats}
        viewer={screen.viewer}
        active={screen.ending ? screen.ending.winner : screen.actor}
        decor={coach.proof?.decor ?? decor}
        pickable={pickable}
        spokenOf={aboutOwnRow ? ownRow : chosen.tile ? [] : pickable}
        selected={coach.proof ? null : chosen.tile}
        onPick={(tile) => choose({ tile })}
        onVisit={(tile) => choose({ tile: pickable.includes(tile) ? tile : undefined })}
      />
    </Stage>
  );
}

export function GameTable({ game }: { game: Game }) {
  const match = useMatch(game);
  const { screen } = match;
  if (match.broken) {
    return (
      <DeadEnd title={t("play.broken")} reason={match.broken}>
        {game.origin !== "link" && (
          <button type="button" class="button" onClick={() => setGameAside(game.id)}>
            {t("play.discard")}
          </button>
        )}
      </DeadEnd>
    );
  }
  if (!screen) return <Laying />;

  return (
    <div class="game" data-task={screen.task} data-step={screen.step}>
      {screen.task !== "handover" ? (
        <Playing game={game} screen={screen} match={match} />
      ) : game.origin === "link" ? (
        <TakeSeat game={game} screen={screen} onSit={(sit) => match.act({ sit })} />
      ) : (
        <Handover key={screen.actor} screen={screen} onTake={match.takeDevice} />
      )}
    </div>
  );
}
