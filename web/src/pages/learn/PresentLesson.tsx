/** A lesson from the front: each step's question, then its proof line by line, then its answer. */

import { Bars } from "../../board/Bars";
import { proofLines } from "../../board/proof/lines";
import type { Decors } from "../../board/scene";
import type { LessonStep, LessonTry } from "../../generated/api";
import { link } from "../../router";
import { Presenter, ProofSaying, type Slide } from "../../shared/presenting/Presenter";
import { Say } from "../../ui/Say";
import { Clues } from "./Clues";
import { decorAfter, withLetters } from "./decor";
import { LaidOut } from "./LaidOut";
import { LessonBoard } from "./LessonBoard";
import { Lettered, withoutBraces } from "./Lettered";
import type { Lesson } from "./lessons";
import "./lesson.css";

interface Moment {
  decor: Decors;
  dock: Slide["dock"];
  /** The try that has finished the step. */
  answer?: LessonTry;
  /** A proof draws its own picture, and may light a clue. */
  proving?: { clue?: string };
}

function slideOf(step: LessonStep, { decor, dock, answer, proving }: Moment): Slide {
  const { table, clues, letters } = answer?.after ?? step;
  const ways = !proving && (answer?.ways ?? step.ways);
  return {
    table: (
      <>
        <LessonBoard step={step} table={table} decor={withLetters(decor, step, letters)} />
        {Object.entries(step.bars).map(([at, chances]) => (
          <Bars key={at} chances={chances} />
        ))}
        {ways && <LaidOut ways={ways} letters={letters} uncounted={step.counting && !answer} />}
      </>
    ),
    panel: clues.length > 0 && (
      <Clues clues={clues} letters={letters} seats={step.seats} lit={proving?.clue} />
    ),
    dock,
  };
}

function slidesOf(step: LessonStep, language: string): Slide[] {
  const said = (text: string) => (
    <div lang={language}>
      <Say text={withoutBraces(text)}>
        <Lettered text={text} />
      </Say>
    </div>
  );
  const options = step.tries.length > 1 ? step.tries.flatMap(({ label }) => label ?? []) : [];
  const question = [step.say, options.join(" / ")].join(" ").trim();
  const found = step.tries.filter(({ right }) => right).slice(0, step.needed);
  const answer = found.at(-1);
  const chosen = options.length > 0 ? `${answer?.label} ✓ ` : "";
  const moments: Moment[] = [
    { decor: decorAfter(step, []), dock: said(question) },
    ...proofLines(step.hint).map((line) => ({
      decor: line.decor,
      dock: <ProofSaying line={line} />,
      proving: { clue: line.beat.clue },
    })),
    { decor: decorAfter(step, found, answer), dock: said(chosen + answer?.reply), answer },
  ];
  return moments.map((moment) => slideOf(step, moment));
}

export function PresentLesson({ lesson: { title, steps, language } }: { lesson: Lesson }) {
  const slides = steps.flatMap((step) => slidesOf(step, language));
  return <Presenter title={title} back={link("class")} slides={slides} />;
}
