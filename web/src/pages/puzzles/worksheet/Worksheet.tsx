/** Puzzles on paper, and from a new page their worked answers. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../../board/Board";
import type { Decors } from "../../../board/scene";
import { Face, Numeral } from "../../../board/Tile";
import { ask } from "../../../core/requests";
import { reasonOf } from "../../../core/useReply";
import type { PuzzleData, StepData } from "../../../generated/api";
import { JOKER } from "../../../generated/constants";
import { Check } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { Loaded } from "../../../ui/Loaded";
import { Refused } from "../../../ui/Say";
import { useTitle } from "../../../ui/title";
import { t } from "../../../words/words";
import { loadKind, type PageKind } from "../kinds";
import type { Kind } from "../library";
import { sortName } from "../names";
import { boardRows } from "../puzzleTiles";
import { RuleList } from "../RuleList";
import type { Sheet } from "./sheets";
import "./worksheet.css";

interface Version {
  /** Only where there is more than one. */
  name?: string;
  puzzles: PuzzleData[];
}

interface Props extends Omit<Sheet, "puzzles"> {
  versions: Version[];
  /** More options, beside the button that prints. */
  children?: ComponentChildren;
}

interface Solutions {
  /** By the puzzle's id. */
  all?: Map<string, StepData[]>;
  error?: string;
}

function useSolutions(versions: Version[]): Solutions {
  const [state, setState] = useState<Solutions & { versions?: Version[] }>({});
  useEffect(() => {
    let wanted = true;
    const solve = async ({ id, kind, text }: PuzzleData) =>
      [id, (await ask("puzzle.solution", { kind, text })).steps] as const;
    const show = (outcome: Solutions) => wanted && setState({ versions, ...outcome });
    Promise.all(versions.flatMap(({ puzzles }) => puzzles.map(solve))).then(
      (solved) => show({ all: new Map(solved) }),
      (error) => show({ error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [versions]);
  return state.versions === versions ? state : {};
}

function Table({ puzzle, solved }: { puzzle: PuzzleData; solved?: Decors }) {
  const draw = ({ seated, letters, Printed }: PageKind) => {
    const decor = { ...solved };
    for (const [at, letter] of Object.entries(letters?.(puzzle) ?? {})) {
      decor[at] = { ...decor[at], letter };
    }
    // Worked answers speak of rows by number, unless the kind names their holders.
    const rows = boardRows(seated?.(puzzle) ?? puzzle, { numbered: Boolean(solved) && !seated });
    return (
      <>
        <Board rows={rows} decor={decor} room={8} />
        {Printed && !solved && <Printed puzzle={puzzle} />}
      </>
    );
  };
  return (
    <Loaded load={() => loadKind(puzzle.kind)} by={[]}>
      {draw}
    </Loaded>
  );
}

function KindRules({ puzzles }: { puzzles: PuzzleData[] }) {
  const rulesOf = async (kind: Kind) =>
    (await loadKind(kind)).printedRules?.(puzzles.filter((puzzle) => puzzle.kind === kind)) ?? [];
  const load = () => Promise.all([...new Set(puzzles.map(({ kind }) => kind))].map(rulesOf));
  return (
    <Loaded load={load} by={[puzzles]}>
      {(rules) => rules.flat().map((rule) => <p key={rule}>{rule}</p>)}
    </Loaded>
  );
}

/** Paper has no way to try a tile out, so it says what each look means. */
function Key() {
  return (
    <ul class="sheet-key">
      {(["B", "W"] as const).map((colour) => (
        <li key={colour}>
          <Face colour={colour} value={5} state="open" />
          <Face colour={colour} value={null} state="hidden" />
          {t(`puzzles.print.key.${colour}`)}
        </li>
      ))}
      <li>
        <Numeral value={4} struck />
        {t("puzzles.print.key.miss")}
      </li>
    </ul>
  );
}

function Question({ puzzle, number }: { puzzle: PuzzleData; number: number }) {
  return (
    <li class="sheet-puzzle">
      <h3>
        {number}. {sortName(puzzle)}
      </h3>
      <p>{t(`puzzles.task.${puzzle.kind}`)}</p>
      <div>
        <Table puzzle={puzzle} />
      </div>
      <div class="sheet-tracker" aria-hidden="true">
        {(["B", "W"] as const).map((colour) => (
          <p key={colour}>
            <b>{t(`board.tile.${colour}`)}</b>
            {puzzle.values.map((value) => (
              <Numeral key={value} value={value} />
            ))}
          </p>
        ))}
      </div>
    </li>
  );
}

/** The table as the steps leave it, with the letters by which they speak of its tiles. */
function solvedDecor(steps: StepData[]): Decors {
  const letters: Record<string, string> = Object.assign({}, ...steps.map((step) => step.letters));
  const entry = (at: string) =>
    steps.findLast((step) => step.at === at && step.values.length === 1)?.values[0];
  const decors = Object.entries(letters).map(([at, letter]) => [at, { letter, entry: entry(at) }]);
  return Object.fromEntries(decors);
}

function Answer({
  puzzle,
  number,
  steps,
}: {
  puzzle: PuzzleData;
  number: number;
  steps: StepData[];
}) {
  return (
    <li class="sheet-answer">
      <div class="sheet-solved">
        <h3>
          {number}. {sortName(puzzle)}
        </h3>
        <Table puzzle={puzzle} solved={solvedDecor(steps)} />
      </div>
      <ol>
        {steps.map((step, place) => (
          <li key={place}>{step.text}</li>
        ))}
      </ol>
    </li>
  );
}

function Questions({ title, about, puzzles }: Omit<Sheet, "back">) {
  return (
    <section class="sheet">
      <div class="sheet-head">
        <h2>
          {t("app.name")} · {title}
        </h2>
        <p class="sheet-name">{t("puzzles.print.name")}</p>
      </div>
      {about && <p dir="auto">{about}</p>}
      <RuleList jokers={puzzles.some(({ values }) => values.includes(JOKER))} />
      <KindRules puzzles={puzzles} />
      <Key />
      <ol class="sheet-puzzles">
        {puzzles.map((puzzle, place) => (
          <Question key={puzzle.id} puzzle={puzzle} number={place + 1} />
        ))}
      </ol>
    </section>
  );
}

export function Worksheet({ title, about, versions, back, children }: Props) {
  const [answers, setAnswers] = useState(true);
  const { all, error } = useSolutions(versions);
  const ready = !answers || all !== undefined;
  const titleOf = (name?: string) => (name ? `${title} · ${name}` : title);
  useTitle(`${t("puzzles.worksheet")} · ${title}`);
  return (
    <div class="page worksheet">
      <div class="stack screen-only">
        <h1>{t("puzzles.worksheet")}</h1>
        <div class="cluster">
          <button
            type="button"
            class="button primary"
            aria-disabled={!ready}
            onClick={() => ready && print()}
          >
            <Icon name="print" />
            {t("puzzles.print")}
          </button>
          <a class="button" href={back}>
            {t("puzzles.back")}
          </a>
          <Check checked={answers} onChange={setAnswers}>
            {t("puzzles.print.answers")}
          </Check>
        </div>
        {children}
        {error && <Refused reason={error} />}
        <p class="small soft" role="status">
          {t(ready || error ? "puzzles.print.about" : "puzzles.print.waiting")}
        </p>
      </div>
      {versions.map(({ name, puzzles }) => (
        <Questions key={titleOf(name)} title={titleOf(name)} about={about} puzzles={puzzles} />
      ))}
      {answers &&
        all &&
        versions.map(({ name, puzzles }) => (
          <section key={titleOf(name)} class="sheet sheet-answers">
            <div class="sheet-head">
              <h2>
                {t("puzzles.answers")} · {titleOf(name)}
              </h2>
            </div>
            <ol>
              {puzzles.map((puzzle, place) => (
                <Answer
                  key={puzzle.id}
                  puzzle={puzzle}
                  number={place + 1}
                  steps={all.get(puzzle.id) ?? []}
                />
              ))}
            </ol>
          </section>
        ))}
    </div>
  );
}
