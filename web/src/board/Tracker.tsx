/** The whole set, with the tiles that are accounted for crossed off. */

import type { TrackedTile } from "../generated/api";
import { list, t } from "../words/words";
import { type Colour, Numeral, spokenValue } from "./Tile";
import "./tracker.css";

interface Props {
  tiles: TrackedTile[];
  /** Tiles that the player has pencilled in somewhere. */
  entered?: { colour: Colour; value: number }[];
}

export function Tracker({ tiles, entered = [] }: Props) {
  const look = ({ colour, value, seen }: TrackedTile) => {
    const used = entered.some((tile) => tile.colour === colour && tile.value === value);
    return seen ? "seen" : used ? "entered" : "free";
  };
  return (
    <section class="card stack" data-tracker>
      <h2>{t("board.tracker")}</h2>
      <p class="small soft">{t("board.tracker.about")}</p>
      {(["B", "W"] as const).map((colour) => {
        const own = tiles.filter((tile) => tile.colour === colour);
        const free = own.filter((tile) => look(tile) === "free").map((x) => spokenValue(x.value));
        const values = free.length > 0 ? list(free) : t("board.tracker.none");
        return (
          <div
            key={colour}
            class={`tracker ${colour}`}
            role="img"
            aria-label={t(`board.tracker.${colour}`, { values })}
          >
            {own.map((tile) => (
              <span key={tile.value} class={look(tile)}>
                <Numeral value={tile.value} />
              </span>
            ))}
          </div>
        );
      })}
    </section>
  );
}
