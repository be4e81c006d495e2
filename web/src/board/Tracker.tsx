/** The whole set, with the tiles that are accounted for crossed off. */

import type { TrackedTile } from "../generated/api";
import { list, t } from "../words/words";
import { type Colour, Numeral, spokenValue } from "./Tile";
import "./tracker.css";

interface Props {
  tiles: TrackedTile[];
  /** Tiles that the player has pencilled in somewhere. */
  entered?: { colour: Colour; value: number }[];
  /** A sentence is speaking of the tracker. */
  lit?: boolean;
}

export function Tracker({ tiles, entered = [], lit }: Props) {
  const look = ({ colour, value, seen }: TrackedTile) => {
    const used = entered.some((tile) => tile.colour === colour && tile.value === value);
    return seen ? "seen" : used ? "entered" : "free";
  };
  return (
    <section
      class={lit ? "tracker lit" : "tracker"}
      aria-label={t("board.tracker")}
      title={t("board.tracker.about")}
      data-tracker
    >
      {(["B", "W"] as const).map((colour) => {
        const own = tiles.filter((tile) => tile.colour === colour);
        const free = own.filter((tile) => look(tile) === "free").map((x) => spokenValue(x.value));
        const values = free.length > 0 ? list(free) : t("board.tracker.none");
        return (
          <div
            key={colour}
            class={`tracker-colour ${colour}`}
            role="img"
            aria-label={t(`board.tracker.${colour}`, { values })}
          >
            {own.map((tile) => (
              <span key={tile.value} class={look(tile)}>
                <Numeral value={tile.value} struck={tile.seen} />
              </span>
            ))}
          </div>
        );
      })}
    </section>
  );
}
