/** A game, step by step, with each guess rated. */

import { useEffect, useState } from "preact/hooks";
import { proofLines } from "../../board/proof/lines";
import { SeatBoard } from "../../board/SeatBoard";
import { Stage } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import { useWalk } from "../../board/useWalk";
import { reasonOf, useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { Overview, Ratings } from "../../generated/api";
import { link } from "../../router";
import { rateGame } from "../../shared/rating";
import type { FinishedGame } from "../../store";
import { useKeys, useShortcuts } from "../../ui/keys";
import { Refused } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { useStep } from "./address";
import { Chart } from "./Chart";
import { Commentary } from "./Commentary";
import { Guesses } from "./Guesses";
import { Performances } from "./Performances";
import { ShareSheet, ViewSheet } from "./Sheets";
import { Stepper } from "./Stepper";

function useRatings({ record, log }: Overview, id?: string) {
  const [state, setState] = useState<{ ratings?: Ratings; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const onProgress = (ratings: Ratings) => {
      if (wanted) setState({ ratings });
      return wanted;
    };
    rateGame(record, log.length, { id, onProgress }).catch((error) =>
      setState({ error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [record]);
  return state;
}

function starred(at?: string | null): Decors {
  return at ? { [at]: { lit: "support", caption: "★" } } : {};
}

interface Props {
  overview: Overview;
  linkedStep: number;
  game: FinishedGame | null;
}

export function Review({ overview, linkedStep, game }: Props) {
  const { record, players, seats, you, log } = overview;
  const [step, setStep] = useStep(overview, linkedStep);
  const [viewer, setViewer] = useState(you);
  const [proving, setProving] = useState<number | null>(null);
  useTitle(t("review.title"));

  const asked = { record, save: game?.save ?? null, step };
  const {
    latest: frame,
    reply,
    error,
    outdated,
  } = useReply("review.frame", { ...asked, players, viewer });
  const mover = log[step - 1]?.seat;
  const byBot = mover !== undefined && seats[mover]?.bot;
  const { reply: reason } = useReply("review.reason", byBot ? asked : null);
  const { ratings, error: refused } = useRatings(overview, game?.id);

  const close = () => setProving(null);
  const goTo = (to: number) => {
    close();
    setStep(to);
  };
  const comment = reply?.comment;
  const proof = useWalk(
    proving === step &&
      comment && {
        lines: proofLines(comment.proof),
        finish: { label: t("board.proof.done"), act: close },
        close,
      },
  );
  useKeys({ escape: proof?.close });
  const shortcuts = useShortcuts({
    board: false,
    keys: [
      ["← →", t("review.keys.steps")],
      ["Home End", t("review.keys.ends")],
      ["M", t("review.go.mistake")],
    ],
  });

  const fault = error ?? refused;
  const stepping = { overview, step, moves: ratings?.moves ?? [], goTo };
  const dock = (
    <>
      {fault ? (
        <Refused reason={fault} />
      ) : frame && !outdated ? (
        <Commentary
          overview={overview}
          frame={frame}
          reason={reply && reason?.text}
          onProve={() => setProving(step)}
        />
      ) : (
        <Waiting />
      )}
      <Stepper {...stepping} />
    </>
  );
  const notes = (closeSheet: () => void) => (
    <>
      <Performances overview={overview} ratings={ratings} helped={game?.helped} />
      <Chart {...stepping} />
      <Guesses
        {...stepping}
        keysButton={shortcuts.button}
        goTo={(to) => {
          goTo(to);
          closeSheet();
        }}
      />
      <a class="button" href={link("stats")}>
        {t("stats.past")}
      </a>
    </>
  );
  // A proof is about the table as the guesser saw it.
  const seen = proof && comment ? comment.before : frame?.seen;
  return (
    <div class="review" data-step={frame?.step}>
      <Stage
        head={<h1>{t("review.title")}</h1>}
        bar={
          <>
            <ViewSheet overview={overview} viewer={viewer} onChange={setViewer} />
            <ShareSheet overview={overview} step={step} />
          </>
        }
        tracker={seen && <Tracker tiles={seen.tracker} />}
        dock={proof?.dock ?? dock}
        notes={notes}
        notesButton={{ label: t("review.summary"), icon: "stats" }}
      >
        {frame && seen && (
          <SeatBoard
            table={seen.table}
            viewer={viewer ?? you}
            seats={seats}
            active={log[frame.step - 1]?.seat ?? null}
            decor={proof?.decor ?? starred(frame.comment?.better)}
          />
        )}
      </Stage>
      {shortcuts.list}
    </div>
  );
}
