/** The board's brief animations: arriving, sliding along a row, and turning up. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

function animate(element: Element | null, from: Keyframe): void {
  if (!calm.matches) element?.animate([{ ...from, offset: 0 }], TIMING);
}

export function flip(face: Element | null): void {
  animate(face, { transform: "perspective(300px) rotateX(110deg) scale(1.2)" });
}

/** When `layout` changes, each `data-key` element glides from where it was, or drops in. */
export function useGlide(board: RefObject<HTMLElement | null>, layout: string): void {
  const last = useRef(new Map<string | undefined, { x: number; y: number }>());
  useLayoutEffect(() => {
    const before = last.current;
    last.current = new Map();
    for (const tile of board.current?.querySelectorAll<HTMLElement>("[data-key]") ?? []) {
      const now = { x: tile.offsetLeft, y: tile.offsetTop };
      const was = before.get(tile.dataset.key);
      last.current.set(tile.dataset.key, now);
      if (was && (was.x !== now.x || was.y !== now.y)) {
        animate(tile, { translate: `${was.x - now.x}px ${was.y - now.y}px` });
      } else if (!was && before.size > 0) {
        animate(tile, { translate: "0 -1.5rem", scale: 0.7, opacity: 0 });
      }
    }
  }, [layout]);
}
