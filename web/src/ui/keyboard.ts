/** The keyboard map: what a key is called on any layout, and what it means on every page. */

import { JOKER } from "../generated/constants";

/** A page may use these keys, each for the meaning given here. Numbers are in `numberOf`. */
export type ShortcutKey =
  | "h" // a hint, or more of it
  | "n" // next: the next step, move or puzzle
  | "b" // back a step; while drawing, a black tile
  | "w" // draw a white tile; a language adds its own initials, as Dutch does "z" for black
  | "k" // keep the drawn tile, and end the turn
  | "p" // pencil marks on or off
  | "u" // undo
  | "c" // check: hand the answer in
  | "r" // read out the row
  | "m" // to the next mistake
  | "?" // the list of shortcuts
  | "escape" // let go of the tile, or close what is open
  | "backspace" // erase
  | "delete" // erase
  | "enter" // go on
  | Arrow;

type Arrow = "arrowleft" | "arrowright" | "arrowup" | "arrowdown" | "home" | "end";

const ARROWS: Record<string, [down: number, right: number]> = {
  arrowleft: [0, -1],
  arrowright: [0, 1],
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
} satisfies Record<Arrow, [number, number]>;

/** Ten and eleven start with T and E in English and in Dutch. */
const NUMBER_LETTERS: Record<string, number> = { t: 10, e: 11, j: JOKER, "-": JOKER };

const MODIFIERS = ["Shift", "CapsLock", "AltGraph", "NumLock"];
const isDigit = (text: string) => /^\p{Nd}$/u.test(text);

/** Unicode keeps each script's digits together, from 0 to 9. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/**
 * A key's name in lower case, with Latin letters and digits whatever the layout. It is null for a
 * modifier alone, and with Ctrl, Alt or Cmd: those keys are the browser's.
 */
export function keyOf(event: KeyboardEvent): string | null {
  const { key, code } = event;
  // A browser that fills in a form sends events without a key.
  if (!key || event.ctrlKey || event.metaKey || event.altKey || MODIFIERS.includes(key))
    return null;
  if (isDigit(key)) return String(digitValue(key));
  // French and Czech keyboards have their digits under Shift.
  if (code.startsWith("Digit") && !event.shiftKey) return code.slice(-1);
  if (code.startsWith("Key") && /[^ -~]/.test(key)) return code.slice(-1).toLowerCase();
  return key === "؟" ? "?" : key.toLowerCase();
}

/** The step that an arrow, Home or End asks for. */
export function arrowOf(event: KeyboardEvent): [down: number, right: number] | undefined {
  return ARROWS[keyOf(event) ?? ""];
}

/** The tile's number that a key names by itself. */
export function numberOf(key: string): number | undefined {
  return /^\d$/.test(key) ? Number(key) : NUMBER_LETTERS[key];
}
