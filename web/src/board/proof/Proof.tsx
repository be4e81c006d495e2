/** A proof in the dock, one line at a time: its picture, its sentence, and the way on. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { link } from "../../router";
import { announce } from "../../ui/announce";
import { Icon, Tool } from "../../ui/Icon";
import { t } from "../../words/words";
import { placeName } from "../Tile";
import { Drawing, Sentence, Supposing } from "./Drawing";
import type { ProofLine } from "./lines";
import "./proof.css";

interface Props {
  lines: ProofLine[];
  index: number;
  onIndex: (index: number) => void;
  /** More buttons for the row of controls, such as one that closes the proof. */
  children?: ComponentChildren;
}

/** In a proof with more lines than this, a step can be skipped to its conclusion. */
const SHORT = 4;

/** For someone who can't see the board: where each letter is that this line brings in. */
function newLetters({ decor }: ProofLine, before?: ProofLine): string[] {
  return Object.entries(decor).flatMap(([at, { letter }]) =>
    letter && !before?.decor[at]?.letter ? t("proof.letter", { letter, place: placeName(at) }) : [],
  );
}

export function Proof({ lines, index, onIndex, children }: Props) {
  const line = lines[index];
  useEffect(() => {
    if (line) announce([...newLetters(line, lines[index - 1]), line.beat.text].join(" "));
  }, [line?.beat.text, index]);
  if (!line) return null;
  const { step, beat } = line;
  const conclusion = index + step.beats.length - 1 - step.beats.indexOf(beat);
  const last = index + 1 === lines.length;
  const saysItsName = beat.text.startsWith(step.name);
  return (
    <div class="proof">
      <Drawing line={line} />
      <p class="say">
        {line.supposing && beat.cause !== "suppose" ? (
          <Supposing line={line} />
        ) : (
          !saysItsName && <a href={link("learn", "technique", step.technique)}>{step.name}</a>
        )}{" "}
        <Sentence line={line} />
      </p>
      <div class="actions">
        {lines.length > 1 && (
          <>
            <Tool
              icon="left"
              label={t("proof.back")}
              disabled={index === 0}
              onClick={() => onIndex(index - 1)}
            />
            <span class="proof-count soft">
              {t("board.proof.place", { number: index + 1, all: lines.length })}
            </span>
          </>
        )}
        {!last && (
          <button
            type="button"
            class="button primary"
            data-primary
            aria-label={t("proof.next.step")}
            onClick={() => onIndex(index + 1)}
          >
            {t("proof.next")}
            <Icon name="right" />
          </button>
        )}
        {!last && lines.length > SHORT && (
          <Tool
            icon="last"
            label={t("proof.skip")}
            disabled={conclusion === index}
            onClick={() => onIndex(conclusion)}
          />
        )}
        {children}
      </div>
    </div>
  );
}
