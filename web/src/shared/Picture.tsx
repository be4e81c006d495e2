/** A few tiles as an illustration. */

import { type Decor, describe, Face, valueText } from "../board/Tile";
import type { TileData } from "../generated/api";
import "../board/board.css";
import "./picture.css";

export type Pictured = TileData & Pick<Decor, "lit">;

export function Picture({ tiles }: { tiles: Pictured[] }) {
  const label = tiles.map((tile) => describe(tile, { lit: tile.lit })).join("; ");
  const missed = tiles.some((tile) => tile.misses.length > 0);
  return (
    <span class="picture" role="img" aria-label={label}>
      {tiles.map(({ key, colour, value, state, misses, lit }) => (
        <span key={key} class={`tile ${lit ?? ""}`}>
          <Face colour={colour} value={value} state={state} />
          {missed && (
            <span class="under">
              {misses.map((miss) => (
                <s key={miss}>{valueText(miss)}</s>
              ))}
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
