/** The board's brief animations: arriving, sliding along a row, and turning up. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

function animate(element: Element | null, from: Keyframe): void {
  if (!calm.matches) element?.animate([{ ...from, offset: 0 }], TIMING);
}

export function flip(face: Element | null): void {
  animate(face, { transform: "perspective(300px) rotateX(110deg) scale(1.2)" });
}

function places(board: HTMLElement | null) {
  const tiles = [...(board?.querySelectorAll<HTMLElement>("[data-key]") ?? [])];
  return new Map(
    tiles.map((tile) => [tile.dataset.key, { tile, x: tile.offsetLeft, y: tile.offsetTop }]),
  );
}

/** When `layout` changes, each `data-key` element glides from where it was, or drops in. */
export function useGlide(board: RefObject<HTMLElement | null>, layout: string): void {
  // Read while rendering, before the page changes: the tiles may have been resized since last time.
  const before = useMemo(() => places(board.current), [layout]);
  useLayoutEffect(() => {
    if (before.size === 0) return;
    for (const [key, { tile, x, y }] of places(board.current)) {
      const was = before.get(key);
      if (!was) animate(tile, { translate: "0 -1.5rem", scale: 0.7, opacity: 0 });
      else if (was.x !== x || was.y !== y)
        animate(tile, { translate: `${was.x - x}px ${was.y - y}px` });
    }
  }, [layout]);
}
