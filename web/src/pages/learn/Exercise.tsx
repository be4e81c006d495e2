/** One step of a lesson. Each try is looked up among the replies that the core has worked out. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Bars } from "../../board/Bars";
import { Sentence } from "../../board/proof/Drawing";
import { proofLines, refutationLines } from "../../board/proof/lines";
import { Overlay } from "../../board/proof/Overlay";
import { Stage } from "../../board/Stage";
import { type Decors, decorOf, lighting } from "../../board/scene";
import { Leading, useWalk } from "../../board/useWalk";
import type { LessonStep, LessonTry } from "../../generated/api";
import { Picture } from "../../shared/Picture";
import { announce } from "../../ui/announce";
import { Icon, IconButton } from "../../ui/Icon";
import { Shortcuts, useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { Answers } from "./Answers";
import { LessonBoard } from "./LessonBoard";

interface Props {
  step: LessonStep;
  language: string;
  head: ComponentChildren;
  onSolved: () => void;
  onNext: () => void;
}

function whyNot({ at, value, why }: LessonTry, { supposed }: LessonStep) {
  return at && why ? refutationLines(why, { ...supposed, [at]: value }) : [];
}

/** The board's notes: the step's own, then what the tries so far have added. */
function notes(step: LessonStep, found: LessonTry[], last?: LessonTry): Decors {
  const marks = { ...step.marks };
  const [first] = found;
  if (first?.at && step.needed > 1) {
    marks[first.at] = found.map(({ value }) => value).sort((a, b) => a - b);
  }
  let decor = decorOf({ entries: step.supposed, marks });
  if (found.length === step.needed) {
    // Where a move has been played, its table lights the tile that it was about.
    if (!first?.at || Object.keys(first.table?.lit ?? {}).length > 0) return decor;
    const named = step.needed === 1 && step.control === "value";
    return {
      ...decor,
      [first.at]: named
        ? { entry: first.value, lit: "right" }
        : { ...decor[first.at], lit: "right" },
    };
  }
  if (!last || last.right) {
    for (const at of step.lit) decor = lighting(decor, at, "support");
    return decor;
  }
  const lines = whyNot(last, step);
  if (lines[0] && lines.length === 1) return { ...decor, ...lines[0].decor };
  for (const at of last.clues ?? step.lit) decor = lighting(decor, at, "support");
  return step.control === "tile" ? lighting(decor, last.at, "wrong") : decor;
}

function LaidOut({ ways }: { ways: LessonStep["laidOut"] }) {
  return (
    <ul class="laid-out" aria-label={t("learn.ways")}>
      {ways.map((rows, way) => (
        <li key={way}>
          {rows.map((tiles, row) => (
            <Picture key={row} tiles={tiles} />
          ))}
        </li>
      ))}
    </ul>
  );
}

export function Exercise({ step, language, head, onSolved, onNext }: Props) {
  const targets = [...new Set(step.tries.flatMap(({ at }) => at ?? []))];
  const only = step.control === "value" && targets.length === 1 ? targets[0] : undefined;
  const [selected, select] = useState(only ?? null);
  const [history, setHistory] = useState<number[]>([]);
  const [replied, setReplied] = useState(false);
  const [walking, setWalking] = useState<"why" | "hint" | null>(null);
  const tried = history.flatMap((index) => step.tries[index] ?? []);
  const found = tried.filter(({ right }) => right);
  const solved = found.length === step.needed;
  const last = replied ? tried.at(-1) : undefined;
  const left = step.needed - found.length;
  const reply = last && (last.right && !solved ? t("learn.more", { count: left }) : last.reply);

  useEffect(() => announce(step.say), [step.say]);
  useEffect(() => {
    if (reply) announce(reply);
  }, [reply, history]);
  useEffect(() => {
    if (solved) onSolved();
  }, [solved]);

  const attempt = (at: string | null, value?: number) => {
    const index = step.tries.findIndex(
      (one) => one.at === at && (value ?? one.value) === one.value,
    );
    if (index < 0 || solved) return;
    setHistory([...history.filter((other) => other !== index), index]);
    setReplied(true);
  };
  const pick = (at: string) => {
    if (step.control === "tile") return attempt(at);
    if (!targets.includes(at)) return;
    if (at !== selected) setReplied(false);
    select(at);
  };

  const why = last && !last.right ? whyNot(last, step) : [];
  const plainly = why.length === 1 ? why[0] : undefined;
  const close = () => setWalking(null);
  const walk = useWalk(
    walking && {
      lines: walking === "why" ? why : proofLines(step.hint),
      finish: { label: t("learn.try"), act: close },
      close,
    },
  );
  const canHint = step.hint.length > 0 && !solved && !walking;
  useKeys({
    n: solved && onNext,
    h: canHint && (() => setWalking("hint")),
    escape: walk?.close,
  });

  const prompt =
    step.control === "gap" ? "learn.do.gap" : !selected && targets[0] && "learn.do.tile";
  const dock = (
    <>
      {reply ? (
        <p class={`say reply ${last?.right ? "right" : "wrong"}`} lang={language}>
          <Icon name={last?.right ? "check" : "close"} />
          <span>
            {plainly ? <Sentence line={plainly} /> : reply}{" "}
            {why.length > 1 && (
              <button type="button" class="button small" onClick={() => setWalking("why")}>
                {t("board.why_not")}
              </button>
            )}
          </span>
        </p>
      ) : (
        prompt && <p class="say soft">{t(prompt)}</p>
      )}
      {plainly && <Overlay line={plainly} />}
      {solved ? (
        <Leading>
          <div class="actions">
            <button type="button" class="button primary" onClick={onNext}>
              {t("learn.next")}
              <Icon name="right" />
            </button>
          </div>
        </Leading>
      ) : (
        <Answers step={step} at={selected} tried={tried} language={language} onTry={attempt} />
      )}
    </>
  );

  return (
    <Stage
      head={
        <>
          {head}
          {canHint && (
            <IconButton icon="hint" label={t("learn.show")} onClick={() => setWalking("hint")} />
          )}
          <span class="lesson-keys">
            <Shortcuts
              keys={[
                ["N", t("learn.keys.next")],
                ["H", t("learn.keys.hint")],
              ]}
            />
          </span>
        </>
      }
      dock={walk?.dock ?? dock}
    >
      <p class="lesson-say" lang={language}>
        {step.say}
      </p>
      <div class="lesson-table">
        <LessonBoard
          step={step}
          table={(solved && found.at(-1)?.table) || step.table}
          decor={walk?.decor ?? notes(step, found, last)}
          pickable={solved || walk ? [] : targets}
          selected={solved || walk ? null : selected}
          onPick={pick}
          onVisit={step.control === "value" ? pick : undefined}
          onGap={step.control === "gap" && !solved ? (place) => attempt(null, place) : undefined}
        />
        {Object.entries(step.bars).map(([at, chances]) => (
          <Bars key={at} chances={chances} />
        ))}
        {step.laidOut.length > 0 && <LaidOut ways={step.laidOut} />}
      </div>
    </Stage>
  );
}
