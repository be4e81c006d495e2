/** What a hint, a verdict or a solved puzzle puts on the board and in the dock. */

import type { ComponentChildren } from "preact";
import type { Decor } from "../../board/Tile";
import type { Work } from "./attempt";

export type Decors = Record<string, Decor>;

export interface Scene {
  /** In place of the player's own entries and marks. */
  decor?: Decors;
  /** A sentence above the usual controls. */
  say?: ComponentChildren;
  /** In place of the usual controls. The board then shows no tile as chosen. */
  dock?: ComponentChildren;
  /** What picking a tile does, if not choosing it to be named. */
  onPick?: (at: string) => void;
  /** Back to the puzzle. A scene without it stays until it is done. */
  close?: () => void;
}

export function decorOf({ entries, marks = {} }: Partial<Work> & Pick<Work, "entries">): Decors {
  const addresses = Object.keys({ ...entries, ...marks });
  return Object.fromEntries(addresses.map((at) => [at, { entry: entries[at], marks: marks[at] }]));
}

export function lighting(decor: Decors, at: string | null, lit: Decor["lit"]): Decors {
  return at === null ? decor : { ...decor, [at]: { ...decor[at], lit } };
}
