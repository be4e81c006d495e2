/** One tile's face, and how it is spoken. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TileData } from "../generated/api";
import { JOKER } from "../generated/constants";
import { Icon } from "../ui/Icon";
import { list, t } from "../words/words";
import { flip } from "./motion";
import "./tile.css";

export { JOKER };

export type Colour = TileData["colour"];

/** What a page adds to a tile. */
export interface Decor {
  /** A number written on a hidden tile, by the player or by a proof. */
  entry?: number;
  /** The entry is only supposed, for the sake of an argument. */
  supposed?: boolean;
  /** The letter by which sentences speak of this tile. */
  letter?: string;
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
  if (value === JOKER) return t(`board.joker.${colour}`);
  return value === null
    ? t(`board.tile.${colour}`)
    : t(`board.value.${colour}`, { value: spokenValue(value) });
}

export function placeName(at: string): string {
  const row = at.charCodeAt(0) - "a".charCodeAt(0) + 1;
  return t("board.address", { row, place: Number(at.slice(1)) });
}

/** A tile's colour, state, misses and notes, for a screen reader. */
export function describe(tile: TileData, decor: Decor = {}): string {
  const { entry, supposed, letter, marks, lit, caption } = decor;
  const values = (items: number[]) => ({ values: list(items.map(spokenValue)) });
  const parts = [
    letter && t("board.letter", { letter }),
    spokenTile(tile.colour, tile.value),
    t(`board.state.${tile.state}`),
    tile.misses.length > 0 && t("board.misses", values(tile.misses)),
    entry !== undefined &&
      t(supposed ? "board.supposed" : "board.entry", { value: spokenValue(entry) }),
    marks?.length && t("board.marks", values(marks)),
    caption,
    lit && t(`board.lit.${lit}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function Numeral({ value, struck }: { value: number; struck?: boolean }) {
  const looks = ["numeral", (value === 6 || value === 9) && "underlined", struck && "struck"];
  return (
    <span class={looks.filter(Boolean).join(" ")} translate={false}>
      {valueText(value)}
    </span>
  );
}

interface FaceProps extends Pick<Decor, "entry" | "supposed" | "marks"> {
  colour: Colour;
  value?: number | null;
  state?: TileData["state"];
}

/** The piece itself, `--tile` wide. It is silent: whoever places it gives it a name. */
export function Face({ colour, value = null, state, entry, supposed, marks }: FaceProps) {
  const look = state ?? (value === null ? "hidden" : "open");
  const ref = useRef<HTMLSpanElement>(null);
  const before = useRef(look);
  useLayoutEffect(() => {
    if (before.current !== look && look === "open") flip(ref.current);
    before.current = look;
  }, [look]);

  const shown = value ?? entry;
  return (
    <span
      ref={ref}
      class={`face ${colour} ${look}${supposed ? " supposed" : ""}`}
      aria-hidden="true"
      translate={false}
    >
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
