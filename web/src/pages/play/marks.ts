/** The viewer's own pencil marks. They are filed under a tile's key, so they move with it. */

import type { TileData } from "../../generated/api";
import type { Game } from "../../store";
import { changeGame } from "./games";

export interface Marks {
  of: (tile: TileData) => number[];
  toggle: (tile: TileData, value: number) => void;
}

export function marksOf(game: Game, viewer: number | null): Marks {
  const key = (tile: TileData) => `${viewer}:${tile.key}`;
  const of = (tile: TileData) => (tile.state === "hidden" && game.marks[key(tile)]) || [];
  const toggle = (tile: TileData, value: number) => {
    const others = of(tile).filter((mark) => mark !== value);
    const marks = of(tile).includes(value) ? others : [...others, value].sort((a, b) => a - b);
    changeGame(game.id, { marks: { ...game.marks, [key(tile)]: marks } });
  };
  return { of, toggle };
}
