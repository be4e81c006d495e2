/** One step of a lesson. Each try is looked up among the replies that the core has worked out. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BarButton } from "../../board/Bar";
import { Bars } from "../../board/Bars";
import { Sentence } from "../../board/proof/Drawing";
import { proofLines, refutationLines } from "../../board/proof/lines";
import { Overlay } from "../../board/proof/Overlay";
import { Stage } from "../../board/Stage";
import { Tracker } from "../../board/Tracker";
import { Leading, useWalk } from "../../board/useWalk";
import type { LessonStep, LessonTry } from "../../generated/api";
import { link } from "../../router";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { Shortcuts, useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { Answers } from "./Answers";
import { Clues } from "./Clues";
import { decorAfter, withLetters } from "./decor";
import { LaidOut } from "./LaidOut";
import { LessonBoard } from "./LessonBoard";
import { Lettered, withoutBraces } from "./Lettered";

interface Props {
  step: LessonStep;
  language: string;
  head: ComponentChildren;
  onSolved: () => void;
  onNext: () => void;
}

function whyNot(tried?: LessonTry) {
  return tried?.at && tried.why ? refutationLines(tried.why, { [tried.at]: tried.value }) : [];
}

function Bar({ onHint }: { onHint: false | (() => void) }) {
  return (
    <>
      {onHint && <BarButton icon="hint" label={t("learn.show")} onClick={onHint} />}
      <a class="bar-button" href={link("learn")}>
        <Icon name="learn" />
        <span>{t("learn.lessons")}</span>
      </a>
      <span class="lesson-keys">
        <Shortcuts
          keys={[
            ["N", t("learn.keys.next")],
            ["H", t("learn.keys.hint")],
          ]}
        />
      </span>
    </>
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
  const found = [...new Set(tried.filter(({ right }) => right))];
  const solved = found.length === step.needed;
  const last = replied ? tried.at(-1) : undefined;
  const left = step.needed - found.length;
  const reply = last && (last.right && !solved ? t("learn.more", { count: left }) : last.reply);

  useEffect(() => announce(withoutBraces(step.say)), [step.say]);
  useEffect(() => {
    if (reply && !walking) announce(withoutBraces(reply));
  }, [reply, history]);
  useEffect(() => {
    if (solved) onSolved();
  }, [solved]);

  const attempt = (at: string | null, value?: number, secondDigit?: boolean) => {
    const index = step.tries.findIndex(
      (one) => one.at === at && (value ?? one.value) === one.value,
    );
    if (index < 0 || solved) return;
    // The 1 of a typed 10 or 11 was no try.
    setHistory((before) => [...(secondDigit ? before.slice(0, -1) : before), index]);
    setReplied(true);
    if (whyNot(step.tries[index]).length > 1) setWalking("why");
  };
  const pick = (at: string) => {
    if (step.control === "tile") return attempt(at);
    if (!targets.includes(at)) return;
    if (at !== selected) setReplied(false);
    select(at);
  };

  const why = whyNot(last);
  const plainly = why.length === 1 ? why[0] : undefined;
  const close = () => setWalking(null);
  const walk = useWalk(
    walking && {
      lines: walking === "why" ? why : proofLines(step.hint),
      finish: { label: t("learn.try"), act: close },
      close,
    },
  );
  const onHint = step.hint.length > 0 && !solved && !walking && (() => setWalking("hint"));
  useKeys({ n: solved && onNext, h: onHint, escape: walk?.close });

  const prompt =
    step.control === "gap" ? "learn.do.gap" : !selected && targets[0] && "learn.do.tile";
  const dock = (
    <>
      {reply ? (
        <p class={`say reply ${last?.right ? "right" : "wrong"}`} lang={language}>
          <Icon name={last?.right ? "check" : "close"} />
          <span>
            {plainly ? <Sentence line={plainly} /> : <Lettered text={reply} />}{" "}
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
            <button type="button" class="button primary" data-primary onClick={onNext}>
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

  const { table, tracker, clues, letters } = (solved && found.at(-1)?.after) || step;
  const decor = walk?.decor ?? { ...decorAfter(step, found, last), ...plainly?.decor };
  // A hint that counts lays the ways out itself.
  const ways = !walk && (last?.ways ?? step.ways);
  return (
    <Stage
      head={head}
      bar={<Bar onHint={onHint} />}
      tracker={tracker.length > 0 && <Tracker tiles={tracker} lit={step.trackerLit} />}
      panel={
        clues.length > 0 && <Clues {...{ clues, letters }} seats={step.seats} lit={walk?.clue} />
      }
      dock={walk?.dock ?? dock}
    >
      <p class="lesson-say" lang={language}>
        <Lettered text={step.say} />
      </p>
      <LessonBoard
        step={step}
        table={table}
        decor={withLetters(decor, step, letters)}
        pickable={solved || walk ? [] : targets}
        selected={solved || walk ? null : selected}
        onPick={pick}
        onVisit={step.control === "value" ? pick : undefined}
        onGap={step.control === "gap" && !solved ? (place) => attempt(null, place) : undefined}
      />
      {Object.entries(step.bars).map(([at, chances]) => (
        <Bars key={at} chances={chances} />
      ))}
      {ways && <LaidOut ways={ways} letters={letters} uncounted={step.counting && !solved} />}
    </Stage>
  );
}
