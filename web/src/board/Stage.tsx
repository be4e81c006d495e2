/**
 * The layout of every page that is played on a board: a heading, the table, a dock with the one
 * sentence and the controls, and notes. On a phone the dock sticks to the bottom of the screen.
 */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "../ui/Icon";
import "./stage.css";

interface Props {
  head: ComponentChildren;
  /** The table. */
  children: ComponentChildren;
  dock: ComponentChildren;
  /** `BarButton`s and `Sheet`s, which stand beside the heading. */
  bar?: ComponentChildren;
  /** A `Tracker`, which stays in sight. */
  tracker?: ComponentChildren;
  /** Read together with the table: it scrolls between table and dock, or beside them if wide. */
  panel?: ComponentChildren;
  /** Stands beside the table on a wide screen. Elsewhere it is a sheet, opened from the bar. */
  notes?: ComponentChildren;
  /** The word and the icon on the button that opens the notes. */
  notesButton?: { label: string; icon: IconName };
  /** The player is busy with the table, so on a small screen the heading may make way for it. */
  engaged?: boolean;
}

/** Where the dock covers the last rows, scroll what is above the table out of the way. */
function uncoverTable(docked: HTMLElement | null): void {
  const table = docked?.previousElementSibling?.getBoundingClientRect();
  const dock = docked?.getBoundingClientRect();
  const by = table && dock ? Math.min(table.bottom - dock.top, table.top) : 0;
  if (by > 1) scrollBy(0, by);
}

export function Stage({ head, children, dock, bar, tracker, panel, notes, engaged }: Props) {
  const docked = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Scrolling to a tile must clear the dock, whose height follows what it holds.
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([entry]) => {
      style.setProperty("--dock", `${entry?.target.clientHeight ?? 0}px`);
      const chosen = document.querySelector(".tile[aria-pressed=true]");
      chosen?.scrollIntoView({ block: "nearest" });
    });
    if (docked.current) observer.observe(docked.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--dock");
    };
  }, []);
  useLayoutEffect(() => {
    if (engaged) uncoverTable(docked.current);
  });

  return (
    <div class="stage">
      <div class="stage-head">
        {head}
        {bar && <div class="stage-bar">{bar}</div>}
      </div>
      <div class="stage-play">
        <div class="stage-table">
          {children}
          {tracker}
          {panel}
        </div>
        <div class="stage-dock" ref={docked}>
          {dock}
        </div>
      </div>
      {notes && <div class="stage-notes stack">{notes}</div>}
    </div>
  );
}
