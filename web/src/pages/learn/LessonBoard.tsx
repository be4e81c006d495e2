/** A lesson's table: a game's or a plain one, with a button in each gap while a tile is placed. */

import type { ComponentProps } from "preact";
import { Board } from "../../board/Board";
import { SeatBoard } from "../../board/SeatBoard";
import { spokenTile } from "../../board/Tile";
import type { LessonStep, TableData, TileData } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

interface Props extends Omit<ComponentProps<typeof Board>, "rows"> {
  step: LessonStep;
  table: TableData;
  onGap?: (place: number) => void;
}

function gapName(tiles: TileData[], place: number): string {
  const [left, right] = [tiles[place - 1], tiles[place]].map(
    (tile) => tile && spokenTile(tile.colour, tile.value),
  );
  const key = left && right ? "learn.gap" : left ? "learn.gap.last" : "learn.gap.first";
  return t(key, { left: left ?? "", right: right ?? "" });
}

export function LessonBoard({ step: { seats, viewer }, table, onGap, decor, ...board }: Props) {
  const own = table.rows.find((row) => row.drawn);
  const gap =
    onGap &&
    ((place: number) => (
      <button
        key={`gap ${place}`}
        type="button"
        class="gap"
        data-value={place}
        data-focus-home={place === 0 ? 2 : undefined}
        aria-label={gapName(own?.tiles ?? [], place)}
        onClick={() => onGap(place)}
      >
        <Icon name="plus" />
      </button>
    ));
  if (seats.length > 0) {
    return (
      <SeatBoard {...{ ...board, table, seats, viewer, decor, gap }} active={null} focusHome={1} />
    );
  }
  const lit = Object.fromEntries(Object.entries(table.lit).map(([at, how]) => [at, { lit: how }]));
  const rows = table.rows.map((row) => ({ ...row, gap: row === own ? gap : undefined }));
  return <Board {...board} rows={rows} decor={{ ...lit, ...decor }} focusHome={1} />;
}
