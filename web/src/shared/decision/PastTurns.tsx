/** The turns of a game so far, newest first: each told, with the tiles that were named drawn. */

import { Chip } from "../../board/proof/Chip";
import type { GameSoFar, PastTurn } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";

interface Props {
  game: GameSoFar;
  /** The turn whose table is on show. */
  shown: number | null;
  onShow: (turn: number | null) => void;
}

function NamedTiles({ guesses }: PastTurn) {
  return (
    <span class="past-guesses" aria-hidden="true">
      {guesses.map(({ colour, value, hit }, place) => (
        <span key={place} class={hit ? "hit" : "miss"}>
          <Chip colour={colour} value={value} />
          <Icon name={hit ? "check" : "close"} />
        </span>
      ))}
    </span>
  );
}

export function PastTurns({ game: { turns, seats }, shown, onShow }: Props) {
  const items = turns.map((turn, number) => (
    <li key={number}>
      <button
        type="button"
        aria-pressed={number === shown}
        onClick={() => onShow(number === shown ? null : number)}
      >
        <Portrait bot={seats[turn.seat]?.bot ?? null} />
        <span>{turn.text}</span>
        <NamedTiles {...turn} />
      </button>
    </li>
  ));
  return (
    <section class="past-turns" aria-label={t("so_far.title")}>
      <h2>{t("so_far.title")}</h2>
      <ol reversed>{items.reverse()}</ol>
      <p class="soft">{t(turns.length > 0 ? "so_far.about" : "so_far.empty")}</p>
    </section>
  );
}
