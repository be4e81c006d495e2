/** A proof, one line at a time: its sentence in the dock, and its tiles lit on the board. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { LineData, StepData } from "../generated/api";
import { link } from "../router";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/Icon";
import { t } from "../words/words";
import type { Decor } from "./Tile";
import "./proof.css";

export interface ProofLine {
  text: string;
  step: StepData;
  /** The board at this line: what is known so far, and what the sentence speaks of. */
  decor: Record<string, Decor>;
}

type Board = Record<string, Decor>;

function written(board: Board, { at, values }: LineData): Board {
  if (at === null) return board;
  return { ...board, [at]: values.length === 1 ? { entry: values[0] } : { marks: values } };
}

function lit(board: Board, { at, values, restsOn }: LineData): Board {
  const decor = { ...board };
  for (const clue of restsOn) decor[clue] = { ...decor[clue], lit: "support" };
  if (at !== null) decor[at] = { ...decor[at], lit: values.length > 0 ? "focus" : "wrong" };
  return decor;
}

/** A what-if's chain is played out first, and rubbed out again before its conclusion. */
export function proofLines(steps: StepData[], start: Board = {}): ProofLine[] {
  const lines: ProofLine[] = [];
  let known = start;
  for (const step of steps) {
    let supposed = known;
    for (const line of step.chain) {
      supposed = written(supposed, line);
      lines.push({ text: line.text, step, decor: lit(supposed, line) });
    }
    known = written(known, step);
    lines.push({ text: step.text, step, decor: lit(known, step) });
  }
  return lines;
}

interface Props {
  lines: ProofLine[];
  index: number;
  onIndex: (index: number) => void;
  /** More buttons for the row of controls, such as one that closes the proof. */
  children?: ComponentChildren;
}

export function Proof({ lines, index, onIndex, children }: Props) {
  const line = lines[index];
  useEffect(() => {
    if (line) announce(line.text);
  }, [line?.text, index]);
  if (!line) return null;
  return (
    <div class="proof">
      <p class="say">
        <a href={link("learn", "technique", line.step.technique)}>{line.step.name}</a> {line.text}
      </p>
      <div class="actions">
        {lines.length > 1 && (
          <>
            <IconButton
              icon="left"
              class="stepper"
              label={t("board.proof.back")}
              disabled={index === 0}
              onClick={() => onIndex(index - 1)}
            />
            <span class="small soft">
              {t("board.proof.place", { number: index + 1, all: lines.length })}
            </span>
            <IconButton
              icon="right"
              class={index + 1 < lines.length ? "primary" : "stepper"}
              label={t("board.proof.on")}
              disabled={index + 1 === lines.length}
              onClick={() => onIndex(index + 1)}
            />
          </>
        )}
        {children}
      </div>
    </div>
  );
}
