/**
 * Each entry of the history keeps its scroll position. The browser's own attempt comes too soon:
 * a page is only as tall as it was once its data has loaded.
 */

interface Entry {
  id: number;
  /** For a reload, which empties `positions`. */
  top: number;
}

const SAVE_AFTER_MS = 200;
const SETTLED_MS = 1000;
const positions = new Map<number, number>();
let current: Entry | undefined;
let stopRestoring = () => {};
let saveTimer: ReturnType<typeof setTimeout> | undefined;

/** Scrolls to `top` whenever the page's height changes, until it has settled or the player acts. */
function restore(top: number): void {
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) setTimeout(() => observer.disconnect(), top === 0 ? 0 : SETTLED_MS);
  });
  observer.observe(document.body);
  stopRestoring = () => observer.disconnect();
}

/** Call this when the history has moved, before the page is drawn. */
export function enterHistoryEntry({ toTop }: { toTop: boolean }): void {
  stopRestoring();
  if (current) positions.set(current.id, scrollY);
  const visited: Entry | null = history.state;
  current = visited ?? { id: Date.now() + performance.now() + positions.size, top: 0 };
  if (visited) {
    restore(positions.get(visited.id) ?? visited.top);
  } else {
    history.replaceState(current, "");
    if (toTop) scrollTo(0, 0);
  }
}

history.scrollRestoration = "manual";
for (const kind of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(kind, () => stopRestoring(), { capture: true, passive: true });
}
addEventListener("scroll", () => {
  // Safari refuses more than a few changes to the history a second.
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => {
    if (history.state?.id === current?.id) history.replaceState({ ...current, top: scrollY }, "");
  }, SAVE_AFTER_MS);
});
