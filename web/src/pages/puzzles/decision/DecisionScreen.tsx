/** The screen of a decision. Its reasons come with its data, so nothing waits for Python. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DecisionDetails, PuzzleHint } from "../../../generated/api";
import { DecisionStage, type OptionMark } from "../../../shared/decision/DecisionStage";
import { announce } from "../../../ui/announce";
import { Icon, Tool } from "../../../ui/Icon";
import { useKeys } from "../../../ui/keys";
import { ShareButton } from "../../../ui/Share";
import { percent, t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { celebrate } from "../finish/celebrate";
import { factsOf, sharedText } from "../finish/result";
import { useSounds } from "../finish/useSounds";
import type { ScreenProps } from "../kinds";
import { useMenu } from "../Menu";
import "./reasons.css";

/** The name of the one entry, as in the core's `kinds/decision.py`. */
const OPTION = "option";
/** A decision has one hint. This is how the attempt counts it, once. */
const HINT: PuzzleHint = {
  at: OPTION,
  wrong: false,
  technique: "count",
  where: "",
  how: "",
  steps: [],
};

interface ReasonsProps {
  details: DecisionDetails;
  /** The options whose results are told. */
  told: number[];
  lead?: string;
  foot?: string;
}

function Reasons({ details: { game, results }, told, lead, foot }: ReasonsProps) {
  const ref = useRef<HTMLElement>(null);
  // The turns below may have been scrolled.
  useLayoutEffect(() => {
    ref.current?.closest(".scroller-view")?.scrollTo({ top: 0 });
  }, [lead, told.join()]);
  return (
    <section ref={ref} class="decision-reasons" aria-label={t("decisions.why")}>
      {lead && <p class="lead">{lead}</p>}
      {told.map((option) => (
        <p key={option}>
          <b>{game.options[option]}:</b> {results[option]?.facts}
        </p>
      ))}
      {foot && <p class="soft">{foot}</p>}
    </section>
  );
}

function useAnnouncing(attempt: Attempt, { idea, results }: DecisionDetails): void {
  const progress = attempt.progress.value;
  const solvedBefore = useRef(progress.solvedOn);
  useLayoutEffect(() => {
    if (progress.solvedOn && !solvedBefore.current) {
      announce(`${t("puzzles.solved.decision")} ${idea} ${factsOf(progress)}.`);
      celebrate([OPTION], false);
    }
    solvedBefore.current = progress.solvedOn;
  }, [progress.solvedOn]);
  const verdict = attempt.verdict.value;
  useLayoutEffect(() => {
    const facts = results[verdict?.entries[OPTION] ?? -1]?.facts;
    if (facts) announce(`${t("decisions.not_best")} ${facts}`);
  }, [verdict]);
}

export function DecisionScreen(props: ScreenProps) {
  const { attempt, head, title, hash, next } = props;
  const details = props.details as DecisionDetails;
  const { game, results } = details;
  const progress = attempt.progress.value;
  const right = progress.solvedOn ? progress.entries[OPTION] : undefined;
  const tried = attempt.verdict.value?.entries[OPTION];
  const [hinting, setHinting] = useState(false);
  useSounds(attempt);
  useAnnouncing(attempt, details);

  const canHint = attempt.offersHints && right === undefined;
  const hint = () => {
    attempt.noteHint(HINT, 1);
    setHinting(true);
    announce(details.hint);
  };
  useKeys({ h: canHint && hint });
  const restart = () => {
    setHinting(false);
    attempt.dismiss();
  };
  const rules = [t("decisions.rules"), t("decisions.turn")].map((rule) => <p key={rule}>{rule}</p>);
  const menu = useMenu(props, restart, rules, [
    [`1–${results.length}`, t("decisions.keys.option")],
    ["H", t("puzzles.hint")],
    ["R", t("board.keys.row")],
    ["Esc", t("so_far.now")],
  ]);

  const marks = results.map(({ won }, option): OptionMark | undefined => {
    if (right === undefined && option !== tried) return undefined;
    const figure = t("decisions.wins", { chance: percent(won) });
    return { verdict: option === right ? "right" : "wrong", figure };
  });
  const frame = { ...menu.stage, head, game, marks };

  if (right !== undefined && attempt.result) {
    const told = [right, ...[...results.keys()].filter((option) => option !== right)];
    const text = sharedText(attempt.puzzle, attempt.result, title);
    return (
      <>
        <DecisionStage
          {...frame}
          say={
            <p class="say decision-solved">
              <b>
                <Icon name="check" />
                {t("puzzles.solved.decision")}
              </b>{" "}
              <span class="soft small">{factsOf(progress)}</span>
            </p>
          }
          explanation={
            <Reasons details={details} told={told} lead={details.idea} foot={details.method} />
          }
          actions={
            <>
              <ShareButton label={t("puzzles.share")} text={text} hash={hash} />
              {next}
            </>
          }
        />
        {menu.keysList}
      </>
    );
  }
  const told = tried === undefined ? [] : [tried];
  return (
    <>
      <DecisionStage
        {...frame}
        onChoose={(option) => attempt.enter(OPTION, option)}
        say={told.length > 0 ? <p class="say">{t("decisions.not_best")}</p> : undefined}
        explanation={
          (hinting || told.length > 0) && (
            <Reasons details={details} told={told} lead={hinting ? details.hint : undefined} />
          )
        }
        tool={canHint && <Tool icon="hint" label={t("puzzles.hint")} onClick={hint} />}
      />
      {menu.keysList}
    </>
  );
}
