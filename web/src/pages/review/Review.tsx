/** A game, step by step, with each decision graded. */

import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../../board/Bar";
import { proofLines } from "../../board/proof/lines";
import { SeatBoard } from "../../board/SeatBoard";
import { Stage, wide } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import { useWalk } from "../../board/useWalk";
import { useNoticeable } from "../../core/useNoticeable";
import { reasonOf, useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { Grades, Overview } from "../../generated/api";
import { link } from "../../router";
import { rateGame } from "../../shared/rating";
import type { FinishedGame } from "../../store";
import { useKeys, useShortcuts } from "../../ui/keys";
import { Refused } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { language, t } from "../../words/words";
import { Alternatives } from "./Alternatives";
import { useStep } from "./address";
import { Chart } from "./Chart";
import { Commentary } from "./Commentary";
import { Decisions } from "./Decisions";
import { Focus } from "./Focus";
import { Conclusion, Opening } from "./Outcome";
import { Performances } from "./Performances";
import { ShareSheet, ViewSheet } from "./Sheets";
import { Stepper } from "./Stepper";

function useGrades({ record, log }: Overview, game: FinishedGame | null) {
  const [state, setState] = useState<{ grades?: Grades; error?: string }>({});
  const code = language.value;
  useEffect(() => {
    let wanted = true;
    const onProgress = (grades: Grades) => {
      // In another language the same grades come again, and the graph needn't start over.
      if (wanted) setState((old) => (grades.steps < (old.grades?.steps ?? 0) ? old : { grades }));
      return wanted;
    };
    rateGame(record, log.length, { game, onProgress }).catch((error) =>
      setState({ error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [record, code]);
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
  const [place, setStep] = useStep(overview, linkedStep);
  const step = Math.min(place, log.length);
  const concluding = place > step;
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
  const { grades, error: refused } = useGrades(overview, game);
  const move = { ...asked, players };
  const { reply: picture, ...drawing } = useReply("review.picture", proving === step ? move : null);
  const pictureIsSlow = useNoticeable(drawing.waiting);

  const close = () => setProving(null);
  const goTo = (to: number) => {
    close();
    setStep(to);
  };
  const proof = useWalk(
    proving === step &&
      picture && {
        lines: proofLines(picture.steps),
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

  const fault = error ?? refused ?? drawing.error;
  const stepping = { overview, step, grades, moves: grades?.moves ?? [], goTo };
  const alternatives = <Alternatives frame={frame} at={move} />;
  const dock = (
    <>
      {fault ? (
        <Refused reason={fault} />
      ) : concluding ? (
        <Conclusion {...stepping} />
      ) : frame?.step === 0 && !outdated ? (
        <Opening {...stepping} />
      ) : frame && !outdated && !pictureIsSlow ? (
        <Commentary
          overview={overview}
          frame={frame}
          reason={reply && reason?.text}
          onProve={() => setProving(step)}
        />
      ) : (
        <Waiting />
      )}
      <Stepper {...stepping} step={place} />
    </>
  );
  const notes = (closeSheet: () => void) => {
    const goAndClose = (to: number) => {
      goTo(to);
      closeSheet();
    };
    return (
      <>
        <Chart {...stepping} />
        {wide.value && (
          <section class="card stack">
            <h2>{t("review.options.title")}</h2>
            {alternatives}
          </section>
        )}
        <Performances overview={overview} grades={grades} helped={game?.helped}>
          <Focus {...stepping} goTo={goAndClose} />
        </Performances>
        <Decisions {...stepping} keysButton={shortcuts.button} goTo={goAndClose} />
        <a class="button" href={link("stats")}>
          {t("stats.past")}
        </a>
      </>
    );
  };
  const seen = proof && picture ? picture.seen : frame?.seen;
  return (
    <div class="review" data-step={frame?.step}>
      <Stage
        head={
          <div class="review-title">
            <h1>{t("review.title")}</h1>
            {grades?.steps !== log.length && !refused && (
              <progress
                aria-label={t("review.grading")}
                value={grades?.steps ?? 0}
                max={log.length}
              />
            )}
          </div>
        }
        bar={
          <>
            {!wide.value && (
              <Sheet icon="chances" label={t("review.options")} title={t("review.options.title")}>
                {alternatives}
              </Sheet>
            )}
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
            decor={proof?.decor ?? starred(concluding ? null : frame.comment?.better)}
          />
        )}
      </Stage>
      {shortcuts.list}
    </div>
  );
}
