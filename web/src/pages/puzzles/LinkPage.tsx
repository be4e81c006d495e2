/** A puzzle that is carried whole in its address: from practice, a review or a friend. */

import { useReply } from "../../core/useReply";
import type { PuzzleData } from "../../generated/api";
import type { PageProps } from "../../router";
import { DeadEnd } from "../../ui/DeadEnd";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { Attempt } from "./attempt";
import { sortName } from "./names";
import { PracticeButton } from "./PracticeButton";
import { Puzzle } from "./Puzzle";
import { handedOut, linkTo } from "./practice";
import { KINDS } from "./stock";

function Linked({ attempt }: { attempt: Attempt }) {
  const { puzzle } = attempt;
  const title = t("puzzles.linked", { sort: sortName(puzzle) });
  const hash = linkTo(puzzle);
  return (
    <Puzzle
      attempt={attempt}
      title={title}
      hash={hash}
      head={
        <>
          <h1>{title}</h1>
          <PracticeButton sort={puzzle} class="small quiet">
            {t("puzzles.another")}
            <Icon name="right" />
          </PracticeButton>
        </>
      }
      next={
        <PracticeButton sort={puzzle} class="primary" focusHome={2}>
          {t("puzzles.next")}
          <Icon name="right" />
        </PracticeButton>
      }
      extras={
        <ShareButton
          class="small"
          label={t("puzzles.send")}
          text={`${t("app.name")} · ${t(`puzzles.task.${puzzle.kind}`)}`}
          hash={hash}
        />
      }
    />
  );
}

function Opened({ puzzle }: { puzzle: PuzzleData }) {
  return (
    <Loaded load={() => Attempt.open(puzzle)} by={[puzzle.id]}>
      {(attempt) => <Linked key={attempt} attempt={attempt} />}
    </Loaded>
  );
}

export default function LinkPage({ path: [named, ...rows] }: PageProps) {
  const kind = KINDS.find((kind) => kind === named);
  // A position's slashes may have lost their encoding on the way.
  const position = rows.join("/");
  const known = handedOut.get(`${kind}/${position}`);
  const { reply, error } = useReply(
    "puzzle.open",
    kind && !known ? { kind, text: position } : null,
  );
  const puzzle = known ?? reply;
  if (!kind || error) return <DeadEnd reason={error ?? t("puzzles.no_such")} />;
  if (puzzle) return <Opened puzzle={puzzle} />;
  return (
    <div class="page">
      <h1>{t(`puzzles.kind.${kind}`)}</h1>
      <p role="status">{t("puzzles.opening")}</p>
    </div>
  );
}
