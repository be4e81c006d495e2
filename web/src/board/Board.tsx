/** Rows of tiles. It knows no rules: what may be picked comes in as data. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TileData } from "../generated/api";
import { announce } from "../ui/announce";
import { arrowOf } from "../ui/keyboard";
import { useKeys } from "../ui/keys";
import { t } from "../words/words";
import { useGlide } from "./motion";
import { type Decor, describe, Face, JOKER, valueText } from "./Tile";
import { useTypingOnTile } from "./typing";
import "./board.css";
import "./seats.css";

export interface BoardRow {
  tiles: TileData[];
  /** Whose row it is. By default it is "Row 2", which is shown only if there are several. */
  name?: string;
  /** Stands before the name. */
  portrait?: ComponentChildren;
  /** A word or two after the name, such as "out". */
  note?: string;
  /** Shown above the row in place of those three. */
  head?: ComponentChildren;
  /** A tile that waits beside the row. */
  drawn?: TileData | null;
  active?: boolean;
  /** What stands under each gap of the row, counted from the left. */
  gap?: (place: number) => ComponentChildren;
}

interface Props {
  rows: BoardRow[];
  decor?: Record<string, Decor | undefined>;
  /** The addresses that can be picked. Without `onPick` the board is a picture. */
  pickable?: string[];
  selected?: string | null;
  onPick?: (at: string) => void;
  /** The keyboard has moved to this tile, pickable or not. */
  onVisit?: (at: string) => void;
  /** Keep room for this many tiles in a row, so that they don't shrink as rows grow. */
  room?: number;
  /** Lost focus comes here before homes with a lower number: see app/focus.ts. */
  focusHome?: number;
  /**
   * Drawn over the tiles, in a box that covers the board and lets taps through. Every tile, a drawn
   * one too, can be found in the box's parent by its address, as `[data-at="b3"]`.
   */
  overlay?: ComponentChildren;
  /** A game's drawn tile is in no row yet. A position's counts as its last row. */
  game?: boolean;
  /** Tiles that the sentence speaks of without lighting them. They are kept in view. */
  spokenOf?: string[];
}

const WIDEST = 13;

/** The tile that an arrow key leads to. Rows are centred, so up and down keep to the middle. */
function neighbour(rows: BoardRow[], at: string, [down, right]: [number, number]) {
  const r = rows.findIndex((row) => row.tiles.some((tile) => tile.at === at));
  const from = rows[r]?.tiles ?? [];
  const to = rows[r + down]?.tiles ?? from;
  const place =
    from.findIndex((tile) => tile.at === at) + Math.trunc((to.length - from.length) / 2);
  return to[Math.min(Math.max(place + right, 0), to.length - 1)];
}

function spokenRow(owner: string, { tiles, drawn }: BoardRow, decor: Props["decor"] = {}): string {
  const spoken = tiles.map((tile) => describe(tile, decor[tile.at])).join("; ");
  const row = t("board.whole_row", { owner, tiles: spoken });
  return drawn ? `${row} ${t("board.drawn", { owner, tile: describe(drawn) })}.` : row;
}

function Body({ tile, decor }: { tile: TileData; decor?: Decor }) {
  return (
    <>
      <Face
        colour={tile.colour}
        value={tile.value}
        state={tile.state}
        entry={decor?.entry}
        supposed={decor?.supposed}
        marks={decor?.marks}
      />
      {decor?.letter && (
        <span class="letter" aria-hidden="true" translate={false}>
          {decor.letter}
        </span>
      )}
      <span class="under" aria-hidden="true">
        {decor?.caption && <b>{decor.caption}</b>}
        {tile.misses.map((miss) => (
          <s key={miss} data-miss={miss} translate={false}>
            {valueText(miss)}
          </s>
        ))}
      </span>
    </>
  );
}

export function Board(props: Props) {
  const { rows, decor = {}, pickable = [], selected, onPick, onVisit, room = 0 } = props;
  const board = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<string | null>(null);
  const all = rows.flatMap((row) => row.tiles.map((tile) => tile.at));
  const inside = board.current?.contains(document.activeElement);
  const stops = [inside && visited, selected, pickable.find((at) => at === visited), ...pickable];
  const stop = stops.find((at) => at && all.includes(at)) ?? all[0];
  const width = ({ tiles, drawn, gap }: BoardRow) =>
    tiles.length + (drawn ? 1 : 0) + (gap ? 0.5 : 0);
  const longest = Math.max(room, ...rows.map(width));

  useGlide(board, rows.map((row) => [...row.tiles, null, row.drawn].map((x) => x?.key)).join());
  const typeOn = useTypingOnTile(selected, onVisit);

  const onKey = (event: KeyboardEvent, at: string) => {
    if (pickable.includes(at)) typeOn(at, event);
    const arrow = arrowOf(event);
    const next = arrow && neighbour(rows, at, arrow);
    if (!next) return;
    event.preventDefault();
    board.current?.querySelector<HTMLElement>(`[data-tile="${next.at}"]`)?.focus();
    onVisit?.(next.at);
  };

  const ownerOf = (row: BoardRow) => row.name ?? t("board.row", { number: rows.indexOf(row) + 1 });
  const readRow = () => {
    const at = board.current?.contains(document.activeElement) ? visited : selected;
    const here = rows.filter((row) => row.tiles.some((tile) => tile.at === at));
    announce(
      (here.length > 0 ? here : rows).map((row) => spokenRow(ownerOf(row), row, decor)).join(" "),
    );
  };
  useKeys({ r: readRow });

  const looks = (at: string) =>
    ["tile", decor[at]?.lit, props.spokenOf?.includes(at) && "spoken-of"].filter(Boolean).join(" ");

  const drawTile = (tile: TileData, owner: string, place: number) => {
    const { at } = tile;
    const shared = {
      class: looks(at),
      "data-tile": at,
      "data-at": at,
      "data-key": tile.key,
    };
    const name = t("board.place", { owner, place, tile: describe(tile, decor[at]) });
    const body = <Body tile={tile} decor={decor[at]} />;
    if (!onPick) {
      return (
        <span key={tile.key} role="img" aria-label={name} {...shared}>
          {body}
        </span>
      );
    }
    const can = pickable.includes(at);
    return (
      <button
        key={tile.key}
        type="button"
        {...shared}
        tabIndex={at === stop ? 0 : -1}
        data-focus-home={at === stop ? (props.focusHome ?? 0) : undefined}
        aria-disabled={!can}
        aria-pressed={can ? at === selected : undefined}
        onFocus={() => setVisited(at)}
        onKeyDown={(event) => onKey(event, at)}
        onClick={() => can && onPick(at)}
      >
        <span class="spoken">{name}</span>
        {body}
      </button>
    );
  };

  const size = { "--longest": String(Math.min(longest, WIDEST)) };
  const [miss] = rows.flatMap((row) => row.tiles.flatMap((tile) => tile.misses));
  return (
    <div ref={board} class={props.game ? "board in-game" : "board"} style={size}>
      {rows.map((row, r) => {
        const owner = ownerOf(row);
        return (
          // biome-ignore lint/a11y/useSemanticElements: a row is no form, so no fieldset
          <div
            key={owner}
            class={["row", row.active && "active", row.head && "own-head"]
              .filter(Boolean)
              .join(" ")}
            role="group"
            aria-label={owner}
          >
            <div class="row-head">
              {row.head ?? (
                <span class="seat" aria-hidden="true">
                  {row.portrait}
                  {row.name ? (
                    <b translate={false}>{row.name}</b>
                  ) : (
                    rows.length > 1 && (
                      <>
                        <span class="row-name">{owner}</span>
                        <span class="row-number">{r + 1}</span>
                      </>
                    )
                  )}
                  {row.note && <i>{row.note}</i>}
                </span>
              )}
              <span class="ascends" aria-hidden="true">
                {t("board.ascends")}
              </span>
            </div>
            <div class="rack">
              <div class="tiles">
                {row.gap?.(0)}
                {row.tiles.flatMap((tile, i) => [drawTile(tile, owner, i + 1), row.gap?.(i + 1)])}
              </div>
              {row.drawn && (
                <span
                  class={`${looks(row.drawn.at)} drawn`}
                  role="img"
                  data-tile={props.game ? undefined : row.drawn.at}
                  data-at={row.drawn.at}
                  data-key={row.drawn.key}
                  aria-label={t("board.drawn", {
                    owner,
                    tile: describe(row.drawn, decor[row.drawn.at]),
                  })}
                >
                  <Body
                    tile={row.drawn}
                    decor={{ ...decor[row.drawn.at], caption: t("board.new") }}
                  />
                </span>
              )}
            </div>
          </div>
        );
      })}
      <p class={props.game ? "board-key kept" : "board-key"} aria-hidden="true">
        {miss !== undefined && (
          <span>
            <s class="struck" translate={false}>
              {valueText(miss)}
            </s>{" "}
            {t(miss === JOKER ? "board.key.joker" : "board.key", { number: miss })}
          </span>
        )}
        <span class="ascends">{t("board.ascends")}</span>
      </p>
      {props.overlay && <div class="board-overlay">{props.overlay}</div>}
    </div>
  );
}
