/** What a hint, a verdict or a proof puts on the board and in the dock. */

import type { ComponentChildren } from "preact";
import type { Decor } from "./Tile";

export type Decors = Record<string, Decor>;

/** What a player has written on the tiles, by address. */
interface Written {
  entries: Record<string, number>;
  marks?: Record<string, number[]>;
}

export interface Scene {
  /** In place of the player's own entries and marks. */
  decor?: Decors;
  /** The clue that the proof's line on show comes from, for the page to light. */
  clue?: string;
  /** A sentence above the usual controls. */
  say?: ComponentChildren;
  /** In place of the usual controls. The board then shows no tile as chosen. */
  dock?: ComponentChildren;
  /** Above the clues, or else the notes. */
  beside?: ComponentChildren;
  /** What picking a tile does, if not choosing it to be named. */
  onPick?: (at: string) => void;
  /** Back to the table. A scene without it stays until it is done. */
  close?: () => void;
}

export function decorOf({ entries, marks = {} }: Written): Decors {
  const addresses = Object.keys({ ...entries, ...marks });
  return Object.fromEntries(addresses.map((at) => [at, { entry: entries[at], marks: marks[at] }]));
}

export function lighting(decor: Decors, at: string | null, lit: Decor["lit"]): Decors {
  return at === null ? decor : { ...decor, [at]: { ...decor[at], lit } };
}
