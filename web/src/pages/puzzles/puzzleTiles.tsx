/** Spreading a terse `PuzzleData` out into what the board and the tracker draw. */

import type { BoardRow } from "../../board/Board";
import type { PuzzleData, TileData, TrackedTile } from "../../generated/api";
import { type BOTS, ROW_LETTERS } from "../../generated/constants";
import { Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";
import type { Entries } from "./outcomes";

type Bot = (typeof BOTS)[number];

/** The tiles in the order of the position. `turned` are hidden tiles that now lie face up. */
function puzzleRows(puzzle: PuzzleData, turned: Entries = {}): TileData[][] {
  return puzzle.rows.map((row, index) =>
    row.colours.map((colour, place) => {
      const at = `${ROW_LETTERS[index]}${place + 1}`;
      const value = row.values[place] ?? turned[at] ?? null;
      const state = value === null ? "hidden" : "open";
      return { at, key: at, colour, value, state, misses: puzzle.misses[at] ?? [] };
    }),
  );
}

export function hiddenTiles(puzzle: PuzzleData): TileData[] {
  return puzzleRows(puzzle).flatMap((row) => row.filter((tile) => tile.value === null));
}

/** Whose row this is. A row after the seats holds the tile that the player has drawn. */
function ownerOf({ seating }: PuzzleData, row: number): string {
  if (!seating) return t("board.row", { number: row + 1 });
  const { name, bot } = seating.seats[row] ?? {};
  if (row === seating.you || name === undefined) return t("puzzles.you");
  return name || (bot ? t(`bot.${bot as Bot}.name`) : t("board.row", { number: row + 1 }));
}

/** A tile's place, as the board reads it out. */
export function placeOf(puzzle: PuzzleData, at: string): string {
  const owner = ownerOf(puzzle, ROW_LETTERS.indexOf(at.charAt(0)));
  return t("puzzles.place", { owner, place: at.slice(1) });
}

interface Look {
  turned?: Entries;
  /** Named rows show their numbers too, by which a proof speaks of them. */
  numbered?: boolean;
}

/** At a table, the opponents' rows come first and the player's own is nearest, as in a game. */
export function boardRows(puzzle: PuzzleData, { turned, numbered }: Look = {}): BoardRow[] {
  const rows = puzzleRows(puzzle, turned);
  if (!puzzle.seating) return rows.map((tiles) => ({ tiles }));
  const { you, seats } = puzzle.seating;
  const seated = seats.map(({ bot }, seat) => ({
    tiles: rows[seat] ?? [],
    drawn: seat === you ? rows[seats.length]?.[0] : null,
    name: ownerOf(puzzle, seat),
    portrait: <Portrait bot={bot} />,
    note: numbered ? t("board.row", { number: seat + 1 }) : undefined,
  }));
  return [...seated.slice(you + 1), ...seated.slice(0, you + 1)];
}

/** The puzzle with the tiles that have turned up among those in sight. */
export function withTurned(puzzle: PuzzleData, turned: Entries): PuzzleData {
  const tiles = puzzleRows(puzzle, turned).flat();
  const inSight = (colour: string) =>
    tiles.flatMap((tile) => (tile.colour === colour ? (tile.value ?? []) : []));
  return { ...puzzle, seen: { B: inSight("B"), W: inSight("W") } };
}

export function puzzleTracker(puzzle: PuzzleData): TrackedTile[] {
  return puzzle.values.flatMap((value) =>
    (["B", "W"] as const).map((colour) => ({
      colour,
      value,
      seen: puzzle.seen[colour]?.includes(value) ?? false,
    })),
  );
}
