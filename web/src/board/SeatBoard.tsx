/** A game's table: each row under its player's name, with the viewer's own row nearest. */

import type { ComponentProps } from "preact";
import type { SeatData, TableData } from "../generated/api";
import { Portrait } from "../ui/Portrait";
import { t } from "../words/words";
import { Board, type BoardRow } from "./Board";
import type { Decor } from "./Tile";

interface Props extends Omit<ComponentProps<typeof Board>, "rows"> {
  table: TableData;
  seats: SeatData[];
  /** The seat whose row stands at the bottom. With null the rows are in seat order. */
  viewer: number | null;
  active: number | null;
  /** For the viewer's own row. */
  gap?: BoardRow["gap"];
}

export function SeatBoard(props: Props) {
  const { table, seats, viewer, active, gap, decor, ...board } = props;
  const first = viewer === null ? 0 : viewer + 1;
  const rows = table.rows.map(({ tiles, drawn, out }, seat): BoardRow => {
    const { name = "", bot = null } = seats[seat] ?? {};
    const notes = [out && t("board.out"), tiles.length === 0 && t("board.not_set_out")];
    return {
      tiles,
      drawn,
      name,
      portrait: <Portrait bot={bot} />,
      note: notes.filter(Boolean).join(", "),
      active: seat === active,
      gap: seat === viewer ? gap : undefined,
    };
  });
  // With room for the next drawn tile, drawing it doesn't resize the others.
  const room = Math.max(...rows.map(({ tiles }) => tiles.length + 1));
  const lit: Record<string, Decor | undefined> = { ...decor };
  for (const [at, how] of Object.entries(table.lit)) lit[at] = { lit: how, ...lit[at] };
  return (
    <Board
      {...board}
      rows={[...rows.slice(first), ...rows.slice(0, first)]}
      decor={lit}
      room={room}
      game
    />
  );
}
