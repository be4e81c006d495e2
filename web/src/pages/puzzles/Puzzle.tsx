/** An open puzzle of any kind, wherever it came from: its clock, and its kind's screen. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useReply } from "../../core/useReply";
import { revision } from "../../store";
import { useTitle } from "../../ui/title";
import { language } from "../../words/words";
import type { Attempt } from "./attempt";
import type { Setting } from "./kinds";
import { loadShipped } from "./library";
import "./puzzle.css";

/** Runs the attempt's clock while the page is in view, and keeps it in step with other tabs. */
function useAttention(attempt: Attempt): void {
  useLayoutEffect(() => {
    const look = () => attempt.watch(!document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      attempt.watch(false);
    };
  }, []);
  const seen = useRef(revision.value);
  useEffect(() => {
    if (seen.current !== revision.value) void attempt.refresh();
  }, [revision.value]);
}

/** Details may hold words, so after a change of language they are fetched again. Only a puzzle
 * that is carried in its address needs Python for that. */
function useDetails({ puzzle: { id, kind, text, details } }: Attempt): unknown {
  const openedIn = useRef(language.value);
  const outdated = details !== undefined && language.value !== openedIn.current;
  const linked = id.startsWith(`${kind}/`);
  const { reply } = useReply("puzzle.open", outdated && linked ? { kind, text } : null);
  const [shipped, setShipped] = useState<unknown>();
  useEffect(() => {
    if (!outdated || linked) return;
    const wanted = language.value;
    loadShipped(id).then(
      (puzzle) => wanted === language.peek() && setShipped(puzzle?.details),
      // The puzzle can still be finished in the language that it was opened in.
      () => {},
    );
  }, [language.value]);
  return (outdated && (reply?.details ?? shipped)) || details;
}

export function Puzzle({ attempt, ...setting }: Setting & { attempt: Attempt }) {
  useTitle(setting.title);
  useAttention(attempt);
  const details = useDetails(attempt);
  const solved = attempt.progress.value.solvedOn;
  return (
    <div class="puzzle" data-puzzle={attempt.puzzle.id} data-solved={solved ? "" : undefined}>
      <attempt.kind.Screen attempt={attempt} details={details} {...setting} />
    </div>
  );
}
