/** After solving: the moment, the result, the proof, sharing, and the way on. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { proofLines } from "../../../board/proof/lines";
import { wide } from "../../../board/Stage";
import type { Scene } from "../../../board/scene";
import { useWalk } from "../../../board/useWalk";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import { streak } from "../../../store";
import { KeepAdvice } from "../../../store/KeepAdvice";
import { announce } from "../../../ui/announce";
import { Icon } from "../../../ui/Icon";
import { Refused } from "../../../ui/Say";
import { ShareButton } from "../../../ui/Share";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { celebrate } from "../finish/celebrate";
import { DayButton, DayCard, useDay } from "../finish/Day";
import { Grid } from "../finish/Grid";
import { Reactions, reactionsTo, spokenReaction } from "../finish/Reactions";
import { factsOf, sharedText } from "../finish/result";
import type { Setting } from "../kinds";
import { hiddenTiles } from "../puzzleTiles";
import "../finish/finish.css";

/** Tiles that were judged one by one go in the order of their proof, and others as they lie. */
function celebrateTiles({ puzzle, rules, work }: Attempt): void {
  const order = rules.atOnce ? Object.keys(work.entries) : hiddenTiles(puzzle).map(({ at }) => at);
  celebrate(order, !rules.atOnce);
}

export function useSolved(attempt: Attempt, { title, hash, next }: Setting): Scene | null {
  const { puzzle, result } = attempt;
  const { kind, text } = puzzle;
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
  const reactions = reactionsTo(puzzle, attempt.progress.value);
  const day = useDay(attempt);
  const before = useRef(solvedOn);
  useLayoutEffect(() => {
    if (solvedOn && !before.current) {
      announce(`${cheer} ${facts}. ${reactions.map(spokenReaction).join(" ")}`);
      celebrateTiles(attempt);
    }
    if (!solvedOn) close();
    before.current = solvedOn;
  }, [solvedOn]);

  if (!solvedOn || !result) return null;
  // A mystery's whole cast speaks where its clues are. The dock has room for one.
  const hasClues = kind === "mystery";
  // On a phone the advice crowds out the cast, so it waits until there is a streak to lose.
  const advice = (!hasClues || streak.value.current > 1) && <KeepAdvice />;
  const right = Object.entries(entries).map(([at, entry]) => [at, { entry, lit: "right" }]);
  return (
    walk ?? {
      decor: Object.fromEntries(right),
      beside: (
        <>
          {hasClues && <Reactions reactions={reactions} />}
          {day && wide.value && <DayCard {...day} />}
        </>
      ),
      dock: (
        <div class="puzzle-solved finish">
          <div class="finish-result">
            <Grid puzzle={puzzle} result={result} />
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
          </div>
          {!hasClues && <Reactions reactions={reactions.slice(0, 1)} />}
          {walking && !error ? <Waiting text={t("puzzles.proof.waiting")} /> : advice}
          {error && <Refused reason={error} />}
          <div class="actions">
            <button type="button" class="button" onClick={() => setWalking(true)}>
              {t("puzzles.proof")}
            </button>
            <ShareButton
              label={t("puzzles.share")}
              text={sharedText(puzzle, result, title)}
              hash={hash}
            />
            {next}
          </div>
          {day && !wide.value && <DayButton {...day} />}
        </div>
      ),
    }
  );
}
