/**
 * The layout of every page that is played on a board. It fills the screen and no more: a heading
 * with a bar of buttons, the table, the tracker, a panel, and a dock with the sentence and the
 * controls. None of them covers another, and the tiles take the room that is left: see fit.ts.
 */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "../ui/Icon";
import { t } from "../words/words";
import { Sheet } from "./Bar";
import { keepFitted } from "./fit";
import { Scroller } from "./Scroller";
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
  /** Stands beside the table on a wide screen without a panel. Otherwise it is a sheet. */
  notes?: ComponentChildren | ((closeSheet: () => void) => ComponentChildren);
  /** The word and the icon on the button that opens the notes. */
  notesButton?: { label: string; icon: IconName; title?: string };
}

/** The same query as in stage.css. */
const wideScreen = matchMedia("(min-width: 56rem) and (min-height: 32rem)");
export const wide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  wide.value = wideScreen.matches;
});

export function Stage({ head, children, dock, bar, tracker, panel, notes, notesButton }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (stage.current ? keepFitted(stage.current) : undefined), []);
  const notesBeside = Boolean(notes) && wide.value && !panel;
  const notesSheet = notes && !notesBeside && (
    <Sheet {...(notesButton ?? { label: t("board.notes"), icon: "learn" })}>{notes}</Sheet>
  );

  return (
    <div ref={stage} class={panel || notesBeside ? "stage two-columns" : "stage"}>
      <div class="stage-head">
        {head}
        {(bar || notesSheet) && (
          <div class="stage-bar">
            {notesSheet}
            {bar}
          </div>
        )}
      </div>
      <Scroller name="stage-table">{children}</Scroller>
      {tracker && <div class="stage-tracker">{tracker}</div>}
      {panel && <Scroller name="stage-panel">{panel}</Scroller>}
      <Scroller name="stage-dock">{dock}</Scroller>
      {notesBeside && (
        <Scroller name="stage-notes">
          {typeof notes === "function" ? notes(() => {}) : notes}
        </Scroller>
      )}
    </div>
  );
}
