/** A number typed on a tile that has the focus, but isn't chosen yet. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { namesNumber } from "../ui/keys";

/**
 * Returns a key handler for tiles. It chooses the tile and then types the key again, because the
 * picker that should take it may appear only once a tile is chosen.
 */
export function useTypingOnTile(selected?: string | null, choose?: (at: string) => void) {
  const waiting = useRef<{ at: string; event: KeyboardEvent } | null>(null);
  useLayoutEffect(() => {
    const typed = waiting.current;
    waiting.current = null;
    if (!typed || typed.at !== selected) return;
    const again = new KeyboardEvent("keydown", typed.event);
    queueMicrotask(() => document.activeElement?.dispatchEvent(again));
  }, [selected]);

  return (at: string, event: KeyboardEvent) => {
    if (at === selected || !choose || !namesNumber(event)) return;
    event.preventDefault();
    waiting.current = { at, event };
    choose(at);
  };
}
