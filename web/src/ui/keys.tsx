/** Single-key shortcuts, and the list that explains them. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/words";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import { keyOf, numberOf, type ShortcutKey } from "./keyboard";

/** The player's setting: keys that type a character can be switched off. */
export const characterShortcuts = signal(true);

/**
 * Calls `onKey` with each key as `keyOf` names it, unless the player is typing or in a dialog.
 * It answers true for a key that it used.
 */
export function useKey(onKey: (key: string) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = shortcutOf(event);
      if (key && latest.current(key)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

function shortcutOf(event: KeyboardEvent): string | null {
  const key = keyOf(event);
  if (key === null || event.defaultPrevented) return null;
  const character = key.length === 1;
  if (character && (event.repeat || !characterShortcuts.value)) return null;
  const field = character ? "input:not([type=checkbox], [type=radio], [type=range])" : "input";
  const ownsKeys = `dialog, textarea, select, [contenteditable], ${field}`;
  return event.target instanceof Element && event.target.closest(ownsKeys) ? null : key;
}

/** Shortcuts by key: `{ h: hint, escape: chosen && cancel }`. A falsy action is off for now. */
export function useKeys(
  actions: Partial<Record<ShortcutKey, (() => unknown) | false | null | undefined>>,
): void {
  useKey((key) => {
    const action = actions[key as ShortcutKey];
    if (action) action();
    return Boolean(action);
  });
}

/** Whether this key names a tile's number, so that a focused tile can take it as being picked. */
export function namesNumber(event: KeyboardEvent): boolean {
  return numberOf(shortcutOf(event) ?? "") !== undefined;
}

/**
 * Calls `onNumber` with each number that is typed for the tile `at`; it answers true if it used it.
 * A 1 and then a 0 or 1 come as 1, and then as 10 or 11 with `secondDigit`.
 * Call the result when a number is chosen in another way, so that the next digit stands alone.
 */
export function useNumberKeys(
  at: unknown,
  onNumber: (value: number, secondDigit: boolean) => boolean,
): () => void {
  const typedOne = useRef<{ at: unknown } | null>(null);
  useKey((key) => {
    const afterOne = typedOne.current !== null && typedOne.current.at === at;
    const secondDigit = afterOne && (key === "0" || key === "1");
    const value = secondDigit ? 10 + Number(key) : numberOf(key);
    typedOne.current = value === 1 ? { at } : null;
    return value !== undefined && onNumber(value, secondDigit);
  });
  return () => {
    typedOne.current = null;
  };
}

interface ShortcutsProps {
  keys: [key: string, does: string][];
  /** Whether the page has tiles to pick and numbers to name. */
  board?: boolean;
}

/**
 * A `list` of the board's shortcuts and this page's own, which "?" opens, and a `button` that does.
 * They come apart so that the key also works while the button is in a closed sheet.
 */
export function useShortcuts({ keys, board = true }: ShortcutsProps) {
  const [open, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  const picking = [
    ["← → ↑ ↓", t("keys.arrows")],
    ["Enter", t("keys.enter")],
    ["0–9", t("keys.digits")],
    ["T E J", t("keys.letters")],
    ["R", t("board.keys.row")],
  ];
  const all = [...(board ? picking : []), ...keys, ["?", t("keys.title")]];
  return {
    button: <IconButton icon="keyboard" label={t("keys.title")} onClick={() => setOpen(true)} />,
    list: open && (
      <Dialog title={t("keys.title")} onClose={() => setOpen(false)}>
        <dl class="shortcuts">
          {all.map(([key, does]) => [
            <dt key={key}>
              <kbd>{key}</kbd>
            </dt>,
            <dd key={does}>{does}</dd>,
          ])}
        </dl>
      </Dialog>
    ),
  };
}

export function Shortcuts(props: ShortcutsProps) {
  const { button, list } = useShortcuts(props);
  return (
    <>
      {button}
      {list}
    </>
  );
}
