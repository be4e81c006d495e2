/** The small pieces that the pictures under a proof are made of. */

import { type Colour, Numeral } from "../Tile";
import "./chip.css";

/** A tile, small enough for thirteen in a row. `look` is a class of chip.css. */
export function Chip({ colour, value, look }: { colour: Colour; value: number; look?: string }) {
  return (
    <span class={`chip-tile ${colour} ${look ?? ""}`} translate={false}>
      <Numeral value={value} />
    </span>
  );
}

/** A tile's letter, as it looks on the board. */
export function Badge({ letter, look }: { letter?: string; look?: string }) {
  return (
    <b class={`chip-letter ${look ?? ""}`} translate={false}>
      {letter}
    </b>
  );
}
