/** A game on the screen. */

import { useRef, useState } from "preact/hooks";
import { SeatBoard } from "../../board/SeatBoard";
import { Stage } from "../../board/Stage";
import type { Decor } from "../../board/Tile";
import { Tracker } from "../../board/Tracker";
import type { Screen } from "../../generated/api";
import { Rules } from "../../shared/Rules";
import { type Game, setGameAside } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { Dock } from "./Dock";
import { Handover } from "./Handover";
import { Log } from "./Log";
import { marksOf } from "./marks";
import { Options } from "./Options";
import { tried } from "./Placing";
import { PoolCount } from "./Pool";
import { useCoach } from "./useCoach";
import { type Match, useMatch } from "./useMatch";
import { useTurn } from "./useTurn";
import { Waiting } from "./Waiting";

function title({ ending, actor, viewer, seats }: Screen): string {
  if (ending) return t("play.title.over");
  if (actor === viewer) return t("play.title.you");
  return t("play.title.other", { name: seats[actor]?.name ?? "" });
}

function Head({ screen }: { screen: Screen }) {
  const [reading, setReading] = useState(false);
  return (
    <>
      <h1>{title(screen)}</h1>
      <PoolCount pool={screen.pool} />
      <IconButton icon="learn" label={t("rules.title")} onClick={() => setReading(true)} />
      {reading && (
        <Dialog wide title={t("rules.title")} onClose={() => setReading(false)}>
          <Rules />
        </Dialog>
      )}
    </>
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
  const decor: Record<string, Decor> = {};
  for (const tile of table.rows.flatMap((row) => row.tiles)) {
    decor[tile.at] = { marks: marks.of(tile), ...coach.decor[tile.at] };
  }

  return (
    <Stage
      head={<Head screen={screen} />}
      dock={
        coach.proof?.dock ?? <Dock {...{ game, screen, match, chosen, choose, marks, coach }} />
      }
      notes={
        <>
          <Log lines={screen.log} seats={screen.seats} />
          {!screen.ending && <Tracker tiles={screen.tracker} />}
          <Options game={game} screen={screen} act={match.act} />
        </>
      }
    >
      <SeatBoard
        table={chosen.tile || coach.proof ? { ...table, lit: {} } : table}
        seats={screen.seats}
        viewer={screen.viewer}
        active={screen.ending ? screen.ending.winner : screen.actor}
        numbered={Boolean(coach.proof)}
        decor={coach.proof?.decor ?? decor}
        pickable={pickable}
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
  const clicked = useRef<number>(undefined);
  if (match.broken) {
    return (
      <DeadEnd title={t("play.broken")} reason={match.broken}>
        <button type="button" class="button" onClick={() => setGameAside(game.id)}>
          {t("play.discard")}
        </button>
      </DeadEnd>
    );
  }
  if (!screen) return <Waiting />;

  // The second half of a double click must not press whatever the first half put in its place.
  const guard = (event: MouseEvent) => {
    if (event.detail > 1 && clicked.current !== screen.step) {
      event.stopPropagation();
      event.preventDefault();
    }
    clicked.current = screen.step;
  };
  return (
    <div class="game" data-task={screen.task} data-step={screen.step} onClickCapture={guard}>
      {screen.task === "handover" ? (
        <Handover key={screen.actor} screen={screen} onTake={match.takeDevice} />
      ) : (
        <Playing game={game} screen={screen} match={match} />
      )}
    </div>
  );
}
