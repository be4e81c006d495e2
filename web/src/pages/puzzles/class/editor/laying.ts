/** The tiles of a puzzle that is being built. The core puts them in order and judges the table. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { LaidData } from "../../../../generated/api";
import { JOKER } from "../../../../generated/constants";

export const NUMBERS = Array.from({ length: JOKER }, (_, value) => value);
const DEALT = 12;

export const keyOf = ({ colour, value }: Pick<LaidData, "colour" | "value">) => colour + value;

export function withChange(laid: LaidData[], key: string, change: (old: LaidData) => object) {
  return laid.map((tile) => (keyOf(tile) === key ? { ...tile, ...change(tile) } : tile));
}

/** Two rows of tiles that are face up, to start from. */
export function dealt(): LaidData[] {
  const all = NUMBERS.flatMap((value) =>
    (["B", "W"] as const).map((colour) => ({ colour, value })),
  );
  const shuffled = all.map((tile) => ({ tile, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  return shuffled
    .slice(0, DEALT)
    .map(({ tile }, place) => ({ ...tile, row: place % 2, hidden: false, misses: [] }));
}

/** The rows after one that has become empty move up. */
function closedUp(laid: LaidData[]): LaidData[] {
  const rows = [...new Set(laid.map(({ row }) => row))].sort();
  return laid.map((tile) => ({ ...tile, row: rows.indexOf(tile.row) }));
}

function inThisTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The table outlasts a reload, under `name`, until it is `done` with. */
export function useLaying(name: string, start: LaidData[]) {
  const [first] = useState<LaidData[]>(
    () => inThisTab((storage) => JSON.parse(storage.getItem(name) ?? "null")) ?? start,
  );
  /** The latest last. */
  const history = useSignal([first]);
  const current = () => history.value.at(-1) ?? [];
  const keep = (next: LaidData[][]) => {
    history.value = next;
    inThisTab((storage) => storage.setItem(name, JSON.stringify(current())));
  };
  return {
    laid: current(),
    change: (change: (laid: LaidData[]) => LaidData[]) =>
      keep([...history.value, closedUp(change(current()))]),
    undoable: history.value.length > 1,
    undo: () => history.value.length > 1 && keep(history.value.slice(0, -1)),
    done: () => inThisTab((storage) => storage.removeItem(name)),
  };
}

export type Laying = ReturnType<typeof useLaying>;
