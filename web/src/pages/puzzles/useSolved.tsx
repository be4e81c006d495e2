/** After solving: the result, the proof, sharing, and the way on. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { proofLines } from "../../board/Proof";
import type { Scene } from "../../board/scene";
import { useWalk } from "../../board/useWalk";
import { useReply } from "../../core/useReply";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import type { Attempt } from "./attempt";
import { clock } from "./names";

/** Where a puzzle stands in the site. */
export interface Setting {
  title: string;
  /** Its lasting address. */
  hash: string;
  /** The button that leads on once it is solved. */
  next: ComponentChildren;
}

export function NextLink({ href, label = t("puzzles.next") }: { href: string; label?: string }) {
  return (
    <a class="button primary" href={href} data-focus-home="2">
      {label}
      <Icon name="right" />
    </a>
  );
}

export function useSolved(attempt: Attempt, { title, hash, next }: Setting): Scene | null {
  const { kind, text } = attempt.puzzle;
  const { solvedOn, seconds, mistakes, hints, entries } = attempt.progress.value;
  const [walking, setWalking] = useState(false);
  const { reply, error } = useReply("puzzle.solution", walking ? { kind, text } : null);
  const close = () => setWalking(false);
  const walk = useWalk(
    reply && {
      lines: proofLines(reply.steps),
      chances: reply.chances,
      finish: { label: t("board.proof.done"), act: close },
      close,
    },
  );

  const cheer = t(`puzzles.solved.${kind}`);
  const facts = [
    t("puzzles.time", { time: clock(seconds) }),
    mistakes ? t("puzzles.mistakes", { count: mistakes }) : t("puzzles.mistakes.none"),
    hints ? t("puzzles.hints", { count: hints }) : t("puzzles.hints.none"),
  ].join(" · ");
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
          </div>
          {error && <Refused reason={error} />}
          <div class="actions">
            <button type="button" class="button" onClick={() => setWalking(true)}>
              {t(walking && !error ? "puzzles.moment" : "puzzles.proof")}
            </button>
            <ShareButton
              label={t("puzzles.share")}
              text={`${t("app.name")} · ${title}\n✓ ${facts}`}
              hash={hash}
            />
            {next}
          </div>
        </div>
      ),
    }
  );
}
