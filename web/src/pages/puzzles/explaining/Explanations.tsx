/** Chooses what the table shows: the result, a verdict, the offer of an early check, or a hint. */

import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../../board/scene";
import { Say } from "../../../ui/Say";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { useSounds } from "../finish/useSounds";
import type { HelpProps } from "../help";
import { tilesLeft } from "../outcomes";
import { Ask } from "./Ask";
import { useHint } from "./useHint";
import { useSlip } from "./useSlip";
import { useSolved } from "./useSolved";
import { useVerdict } from "./useVerdict";

/** A table that isn't full can be checked, at a price that is told first. */
function earlyCheck(attempt: Attempt, close: () => void): Scene {
  const { entries } = attempt.work;
  if (Object.keys(entries).length === 0 || !attempt.offersHints) {
    return { say: <Say text={t("puzzles.check.nothing")} />, close };
  }
  const check = () => {
    close();
    attempt.handIn({ early: true });
  };
  const dock = (
    <Ask
      options={[
        [t("puzzles.check.back"), close],
        [t("puzzles.check"), check],
      ]}
    >
      <Say text={t("puzzles.check.ask", { count: tilesLeft(attempt.puzzle, entries) })} />
    </Ask>
  );
  return { dock, close };
}

export function Explanations({ attempt, help, ...setting }: HelpProps) {
  const stopChecking = () => {
    help.checkingEarly.value = false;
  };
  useLayoutEffect(() => stopChecking, [attempt.work.entries]);
  useSounds(attempt);
  const solved = useSolved(attempt, setting);
  const verdict = useVerdict(attempt);
  const slip = useSlip(attempt);
  const hint = useHint(attempt, help);
  const check = help.checkingEarly.value ? earlyCheck(attempt, stopChecking) : null;
  const other = solved ?? slip ?? verdict ?? check;
  useLayoutEffect(() => {
    help.shown.value = other ? { scene: other } : hint;
  });
  return null;
}
