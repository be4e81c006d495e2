/** Single-key shortcuts, and the list that explains them. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../store";
import { t } from "../words/words";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";

/**
 * Calls `onKey` with each key, in lower case, unless the player is typing or in a dialog.
 * It answers true for a key that it used.
 */
export function useKey(onKey: (key: string) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const character = event.key.length === 1;
      if (character && (event.repeat || !settings.value.shortcuts)) return;
      const busy = `dialog, textarea, select, input${character ? "[type=text]" : ""}`;
      if (event.target instanceof Element && event.target.closest(busy)) return;
      if (latest.current(event.key.toLowerCase())) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** Shortcuts by key: `{ h: hint, escape: chosen && cancel }`. A falsy action is off for now. */
export function useKeys(actions: Record<string, (() => unknown) | false | null | undefined>): void {
  useKey((key) => {
    const action = actions[key];
    if (action) action();
    return Boolean(action);
  });
}

interface ShortcutsProps {
  keys: [key: string, does: string][];
  /** Whether the page has tiles to pick and values to name. */
  board?: boolean;
}

/** A button, and the key "?", that list the board's shortcuts and this page's own. */
export function Shortcuts({ keys, board = true }: ShortcutsProps) {
  const [open, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  const picking = [
    ["← → ↑ ↓", t("keys.arrows")],
    ["Enter", t("keys.enter")],
    ["0–9", t("keys.digits")],
    ["T E J", t("keys.letters")],
  ];
  const all = [...(board ? picking : []), ...keys, ["?", t("keys.title")]];
  return (
    <>
      <IconButton icon="keyboard" label={t("keys.title")} onClick={() => setOpen(true)} />
      {open && (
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
      )}
    </>
  );
}
