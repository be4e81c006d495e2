/** `#/class`: the teacher's pages, by the second part of the address. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PageProps } from "../../../router";
import { DeadEnd } from "../../../ui/DeadEnd";
import { t } from "../../../words/words";
import { WithSet } from "../set/WithSet";
import { EditorPage } from "./editor/Editor";
import { HandOut } from "./HandOut";
import { Home } from "./Home";
import { PaperTiles } from "./PaperTiles";
import { PlanPage } from "./Plan";
import { PresentPage } from "./Present";
import { IncomingResult } from "./results/IncomingResult";
import { Results } from "./results/Results";
import "./class.css";

const VIEWS: Record<string, (path: string[]) => ComponentChildren> = {
  "": () => <Home />,
  edit: ([id = "", ...rest]) => <EditorPage key={id} id={id} path={rest} />,
  plan: ([id = ""]) => <PlanPage id={id} />,
  present: (path) => <PresentPage path={path} />,
  result: (path) => <IncomingResult key={path.join()} path={path} />,
  results: ([code = ""]) => (
    <WithSet code={code}>{(set) => <Results key={set.id} set={set} />}</WithSet>
  ),
  share: ([code = ""]) => <WithSet code={code}>{(set) => <HandOut set={set} />}</WithSet>,
  tiles: () => <PaperTiles />,
};

export default function ClassPage({ path: [view = "", ...rest] }: PageProps) {
  const shown = useRef(view);
  useLayoutEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [view]);
  return Object.hasOwn(VIEWS, view) ? VIEWS[view]?.(rest) : <DeadEnd reason={t("app.no_page")} />;
}
