/** After solving: the result, the proof, sharing, and the way on. */

import { useEffect, useRef, useState } from "preact/hooks";
import { proofLines } from "../../../board/proof/lines";
import type { Scene } from "../../../board/scene";
import { useWalk } from "../../../board/useWalk";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { PuzzleProgress } from "../../../store";
import { KeepAdvice } from "../../../store/KeepAdvice";
import { announce } from "../../../ui/announce";
import { clock } from "../../../ui/clock";
import { Icon } from "../../../ui/Icon";
import { Refused } from "../../../ui/Say";
import { ShareButton } from "../../../ui/Share";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import type { Setting } from "../kinds";

function factsOf({ seconds, mistakes, hints }: PuzzleProgress): string {
  return [
    t("puzzles.time", { time: clock(seconds) }),
    mistakes ? t("puzzles.mistakes", { count: mistakes }) : t("puzzles.mistakes.none"),
    hints ? t("puzzles.hints", { count: hints }) : t("puzzles.hints.none"),
  ].join(" · ");
}

export function useSolved(attempt: Attempt, { title, hash, next }: Setting): Scene | null {
  const { kind, text } = attempt.puzzle;
  const { solvedOn, entries } = attempt.progress.value;
  const [walking, setWalking] = useState(false);
  const { reply, error } = useReply("puzzle.solution", walking ? { kind, text } : null);
  const close = () => setWalking(false);
  const walk = useWalk(
    reply && {
      lines: proofLines(reply.steps),
      finish: { label: t("board.proof.done"), act: close },
      close,
    },
  );

  const cheer = t(`puzzles.solved.${kind}`);
  const facts = factsOf(attempt.progress.value);
  const first = attempt.firstResult.value;
  const before = useRef(solvedOn);
  useEffect(() => {
    if (solvedOn && !before.current) announce(`${cheer} ${facts}`);
    if (!solvedOn) close();
    before.current = solvedOn;
  }, [solvedOn]);

  if (!solvedOn) return null;
  const right = Object.entries(entries).map(([at, entry]) => [at, { entry, lit: "right" }]);
  return (
    walk ?? {
      decor: Object.fromEntries(right),
      dock: (
        <div class="puzzle-solved">
          <div>
            <h2>
              <Icon name="check" />
              {cheer}
            </h2>
            <p class="soft">{facts}</p>
            {first && (
              <p class="soft small">{t("puzzles.first_result", { facts: factsOf(first) })}</p>
            )}
          </div>
          {walking && !error ? <Waiting text={t("puzzles.proof.waiting")} /> : <KeepAdvice />}
          {error && <Refused reason={error} />}
          <div class="actions">
            <button type="button" class="button" onClick={() => setWalking(true)}>
              {t("puzzles.proof")}
            </button>
            <ShareButton
              label={t("puzzles.share")}
              text={`${t("app.name")} · ${title}\n✓ ${first ? factsOf(first) : facts}`}
              hash={hash}
            />
            {next}
          </div>
        </div>
      ),
    }
  );
}
