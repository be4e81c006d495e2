/** A puzzle that is carried whole in its address: from practice, a review or a friend. */

import { useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { PuzzleData } from "../../generated/api";
import { link, type PageProps } from "../../router";
import { type Origin, readRetry } from "../../shared/retry";
import { DeadEnd } from "../../ui/DeadEnd";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { Attempt } from "./attempt";
import { KINDS } from "./library";
import { NextLink } from "./NextLink";
import { sortName } from "./names";
import { PracticeButton } from "./PracticeButton";
import { PresentLink } from "./PresentLink";
import { Puzzle } from "./Puzzle";
import { handedOut, linkTo, PRACTICE_KINDS } from "./practice";

function Linked({ attempt, back }: { attempt: Attempt; back?: string }) {
  const { puzzle } = attempt;
  const title = t("puzzles.linked", { sort: sortName(puzzle) });
  const hash = linkTo(puzzle);
  const endless = PRACTICE_KINDS.some((kind) => kind === puzzle.kind);
  return (
    <Puzzle
      attempt={attempt}
      title={title}
      hash={hash}
      head={
        <>
          <h1 class="puzzle-name">{title}</h1>
          {back ? (
            <a class="bar-button" href={back} aria-label={t("puzzles.to_review")}>
              <Icon name="left" />
              {t("puzzles.back")}
            </a>
          ) : (
            endless && (
              <PracticeButton sort={puzzle} class="small quiet puzzle-another">
                {t("puzzles.another")}
                <Icon name="right" />
              </PracticeButton>
            )
          )}
        </>
      }
      next={
        back ? (
          <NextLink href={back} label={t("puzzles.to_review")} />
        ) : !endless ? (
          <NextLink href={link("puzzles")} label={t("puzzles.more")} />
        ) : (
          <PracticeButton sort={puzzle} class="primary" focusHome={2}>
            {t("puzzles.next")}
            <Icon name="right" />
          </PracticeButton>
        )
      }
      extras={
        <>
          <ShareButton
            class="small"
            label={t("puzzles.send")}
            text={`${t("app.name")} · ${t(`puzzles.task.${puzzle.kind}`)}`}
            hash={hash}
          />
          <PresentLink class="small" what={["puzzle", puzzle.kind, puzzle.text]} />
        </>
      }
    />
  );
}

/** The seats of a link must be those of the position: a row each, and at most a drawn tile more. */
function seated(puzzle: PuzzleData, origin?: Origin): PuzzleData {
  if (!origin) return puzzle;
  const { seats } = origin.seating;
  const rest = puzzle.rows.slice(seats.length).flatMap((row) => row.values);
  const fits = seats.length <= puzzle.rows.length && rest.length <= 1 && rest[0] !== null;
  return fits ? { ...puzzle, seating: origin.seating } : puzzle;
}

export default function LinkPage({ path: [named, ...rest] }: PageProps) {
  const kind = KINDS.find((kind) => kind === named);
  const { text, origin } = readRetry(rest);
  const known = handedOut.get(`${kind}/${text}`);
  const { reply, error } = useReply("puzzle.open", kind && !known ? { kind, text } : null);
  const puzzle = known ?? reply;
  if (!kind || error) return <DeadEnd reason={error ?? t("puzzles.no_such")} />;
  if (puzzle) {
    return (
      <Loaded load={() => Attempt.open(seated(puzzle, origin))} by={[puzzle.id, rest.join()]}>
        {(attempt) => <Linked key={attempt} attempt={attempt} back={origin?.back} />}
      </Loaded>
    );
  }
  return (
    <div class="page">
      <h1>{t(`puzzles.kind.${kind}`)}</h1>
      <Waiting text={t("puzzles.opening")} />
    </div>
  );
}
