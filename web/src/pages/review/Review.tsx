/** A game, step by step, with each guess judged. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { proofLines } from "../../board/proof/lines";
import { SeatBoard } from "../../board/SeatBoard";
import { Stage } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { useWalk } from "../../board/useWalk";
import { reasonOf, useReply } from "../../core/useReply";
import type { Judged, Overview } from "../../generated/api";
import { link } from "../../router";
import { judgeGame } from "../../shared/judging";
import type { FinishedGame } from "../../store";
import { useKeys } from "../../ui/keys";
import { Refused } from "../../ui/Say";
import { ShareButton } from "../../ui/Share";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Chart } from "./Chart";
import { Commentary } from "./Commentary";
import { Guesses } from "./Guesses";
import { Scores } from "./Scores";
import { Stepper } from "./Stepper";

/** Where the last review stood, so that coming back from a retry finds it there. */
const place = signal({ record: "", step: 0 });

function useJudged({ record, log }: Overview, id?: string) {
  const [state, setState] = useState<{ judged?: Judged; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const onProgress = (judged: Judged) => {
      if (wanted) setState({ judged });
      return wanted;
    };
    judgeGame(record, log.length, { id, onProgress }).catch((error) =>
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

interface ViewerProps {
  overview: Overview;
  viewer: number | null;
  onChange: (viewer: number | null) => void;
}

function Viewer({ overview: { seats, you }, viewer, onChange }: ViewerProps) {
  return (
    <select
      class="field"
      aria-label={t("review.view")}
      value={viewer ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(value === "" ? null : Number(value))}
    >
      <option value="">{t("review.view.all")}</option>
      {seats.map(({ name }, seat) => (
        <option key={seat} value={seat}>
          {seat === you ? t("review.view.you") : t("review.view.other", { name })}
        </option>
      ))}
    </select>
  );
}

export function Review({ overview, game }: { overview: Overview; game: FinishedGame | null }) {
  const { record, seats, you, log } = overview;
  const step = place.value.record === record ? place.value.step : 0;
  const [viewer, setViewer] = useState(you);
  const [proving, setProving] = useState<number | null>(null);
  useTitle(t("review.title"));

  const asked = { record, save: game?.save ?? null, step };
  const { latest: frame, reply, error } = useReply("review.frame", { ...asked, viewer });
  const mover = log[step - 1]?.seat;
  const byBot = mover !== undefined && seats[mover]?.bot;
  const { reply: reason } = useReply("review.reason", byBot ? asked : null);
  const { judged, error: refused } = useJudged(overview, game?.id);

  const close = () => setProving(null);
  const goTo = (to: number) => {
    close();
    place.value = { record, step: Math.min(Math.max(to, 0), log.length) };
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
  const jump = (to: number) => {
    goTo(to);
    document.querySelector(".stage-head")?.scrollIntoView({ block: "nearest" });
  };

  const fault = error ?? refused;
  const dock = (
    <>
      {fault && <Refused reason={fault} />}
      {frame && (
        <Commentary
          overview={overview}
          frame={frame}
          reason={reply && reason?.text}
          onProve={() => setProving(step)}
        />
      )}
      <Stepper overview={overview} step={step} moments={judged?.moments ?? []} goTo={goTo} />
    </>
  );
  return (
    <div class="review" data-step={frame?.step}>
      <Stage
        head={
          <>
            <h1>{t("review.title")}</h1>
            <Viewer overview={overview} viewer={viewer} onChange={setViewer} />
          </>
        }
        dock={proof?.dock ?? dock}
        notes={
          <>
            <Scores overview={overview} judged={judged} helped={game?.helped} />
            <Chart overview={overview} moments={judged?.moments ?? []} step={step} goTo={goTo} />
            <Guesses overview={overview} moments={judged?.moments ?? []} step={step} goTo={jump} />
            <div class="cluster">
              <ShareButton
                class="small"
                label={t("review.share")}
                text={t("review.share.text")}
                hash={link("review", record)}
              />
              <a class="button small" href={link("stats")}>
                {t("stats.past")}
              </a>
            </div>
          </>
        }
      >
        {frame && (
          <SeatBoard
            // A proof counts the rows in the order of the seats, as the guesser saw them.
            table={proof && comment ? comment.before : frame.table}
            viewer={proof ? null : (viewer ?? you)}
            numbered={Boolean(proof)}
            seats={seats}
            active={log[frame.step - 1]?.seat ?? null}
            decor={proof?.decor ?? starred(frame.comment?.better)}
          />
        )}
      </Stage>
    </div>
  );
}
