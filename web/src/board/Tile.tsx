/** One tile's face, and how it is spoken. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TileData } from "../generated/api";
import { Icon } from "../ui/Icon";
import { list, t } from "../words/words";
import { flip } from "./motion";
import "./tile.css";

/** The door's value for a joker. */
export const JOKER = 12;

export type Colour = TileData["colour"];

/** What a page adds to a tile. */
export interface Decor {
  /** A value pencilled on a hidden tile: the player's entry, or one that a proof supposes. */
  entry?: number;
  /** Small values on a hidden tile: pencil marks or candidates. */
  marks?: number[];
  /** The tile that a sentence is about, one that it rests on, or a verdict. */
  lit?: "focus" | "support" | "right" | "wrong" | "moved";
  /** A few characters under the tile, such as a chance. */
  caption?: string;
}

export function valueText(value: number): string {
  return value === JOKER ? "–" : String(value);
}

export function spokenValue(value: number): string {
  return value === JOKER ? t("board.joker") : String(value);
}

export function spokenTile(colour: Colour, value: number | null): string {
  return value === null
    ? t(`board.tile.${colour}`)
    : t(`board.value.${colour}`, { value: spokenValue(value) });
}

export function placeName(at: string): string {
  const row = at.charCodeAt(0) - "a".charCodeAt(0) + 1;
  return t("board.address", { row, place: Number(at.slice(1)) });
}

/** A tile's colour, state, misses and notes, for a screen reader. */
export function describe(tile: TileData, { entry, marks, lit, caption }: Decor = {}): string {
  const values = (items: number[]) => ({ values: list(items.map(spokenValue)) });
  const parts = [
    spokenTile(tile.colour, tile.value),
    t(`board.state.${tile.state}`),
    tile.misses.length > 0 && t("board.misses", values(tile.misses)),
    entry !== undefined && t("board.entry", { value: spokenValue(entry) }),
    marks?.length && t("board.marks", values(marks)),
    caption,
    lit && t(`board.lit.${lit}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function Numeral({ value }: { value: number }) {
  return (
    <span class={value === 6 || value === 9 ? "numeral underlined" : "numeral"}>
      {valueText(value)}
    </span>
  );
}

interface FaceProps extends Pick<Decor, "entry" | "marks"> {
  colour: Colour;
  value?: number | null;
  state?: TileData["state"];
}

/** The piece itself, `--tile` wide. It is silent: whoever places it gives it a name. */
export function Face({ colour, value = null, state, entry, marks }: FaceProps) {
  const look = state ?? (value === null ? "hidden" : "open");
  const ref = useRef<HTMLSpanElement>(null);
  const before = useRef(look);
  useLayoutEffect(() => {
    if (before.current !== look && look === "open") flip(ref.current);
    before.current = look;
  }, [look]);

  const shown = value ?? entry;
  return (
    <span ref={ref} class={`face ${colour} ${look}`} aria-hidden="true">
      {look === "secret" && <Icon name="lock" />}
      {shown !== undefined ? (
        <Numeral value={shown} />
      ) : marks?.length ? (
        <span class={marks.length > 4 ? "marks many" : "marks"}>
          {marks.map((mark) => (
            <span key={mark}>{valueText(mark)}</span>
          ))}
        </span>
      ) : (
        <span class="query">?</span>
      )}
    </span>
  );
}
