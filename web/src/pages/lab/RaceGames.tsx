/** A race's games, each a link to its review. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RaceGame } from "../../generated/lab";
import { link } from "../../router";
import { keepMoveNotes } from "../../shared/move-notes";
import { writeSeat } from "../../shared/retry";
import { Choice } from "../../ui/Choice";
import { t } from "../../words/words";
import { Plain } from "./parts";
import type { Race } from "./race";

const AT_FIRST = 10;
const MORE = 50;

interface LinkProps {
  race: Race;
  game: RaceGame;
  label?: string;
  children: ComponentChildren;
}

export function ReviewLink({ race, game, label, children }: LinkProps) {
  const seats = game.seated.map((entrant) => {
    const { level = null, name = "" } = race.request.bots[entrant] ?? {};
    return writeSeat({ bot: level, name: level ? "" : name });
  });
  return (
    <a
      class="button small"
      href={link("review", game.record, "seats", ...seats, "move", 0)}
      aria-label={label}
      onClick={() => keepMoveNotes(game.record, game.printed)}
    >
      {children}
    </a>
  );
}

export function RaceGames({ race }: { race: Race }) {
  const numbered = race.games.map((game, index) => ({ game, number: index + 1 }));
  const [lost, won] = [false, true].map((how) => numbered.filter(({ game }) => game.won === how));
  const [showWon, setShowWon] = useState(lost?.length === 0);
  const [most, setMost] = useState(AT_FIRST);
  const shown = (showWon ? won : lost) ?? [];
  const talker = numbered.find(({ game }) => Object.keys(game.printed).length > 0);
  const printedIn = t("lab.printed.in", { number: talker?.number ?? 0 });
  return (
    <>
      <Choice
        legend={t("lab.games.open")}
        small
        options={[
          { value: false, label: t("lab.games.lost", { games: lost?.length ?? 0 }) },
          { value: true, label: t("lab.games.won", { games: won?.length ?? 0 }) },
        ]}
        value={showWon}
        onChange={setShowWon}
      />
      <div class="cluster race-games">
        {shown.slice(0, most).map(({ game, number }) => (
          <ReviewLink
            key={number}
            race={race}
            game={game}
            label={t(game.won ? "lab.game.won" : "lab.game.lost", { number })}
          >
            {number}
          </ReviewLink>
        ))}
        {shown.length > most && (
          <button type="button" class="button small quiet" onClick={() => setMost(most + MORE)}>
            {t("lab.games.more")}
          </button>
        )}
      </div>
      {talker && (
        <>
          <h3>{printedIn}</h3>
          <Plain text={Object.values(talker.game.printed).join("")} label={printedIn} />
        </>
      )}
    </>
  );
}
