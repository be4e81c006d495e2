/** A day or a pack on paper: the puzzles, and from a new page their worked answers. */

import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Decors } from "../../board/scene";
import { Face, Numeral } from "../../board/Tile";
import { ask } from "../../core/requests";
import { reasonOf } from "../../core/useReply";
import type { PuzzleData, StepData } from "../../generated/api";
import { DAILY_LEVELS, JOKER } from "../../generated/constants";
import { link, type PageProps } from "../../router";
import { Check } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Refused } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { language, t } from "../../words/words";
import { loadKind, type PageKind } from "./kinds";
import { dayName, inLanguage, isDay, type Kind, loadDaily, loadPack } from "./library";
import { sortName } from "./names";
import { boardRows } from "./puzzleTiles";
import { RuleList } from "./RuleList";
import "./worksheet.css";

interface Sheet {
  title: string;
  about?: string;
  puzzles: PuzzleData[];
  back: string;
}

async function loadSheet([source, name = "", ...rest]: string[]): Promise<Sheet | null> {
  if (rest.length > 0) return null;
  if (source === "daily" && isDay(name)) {
    const dailies = await Promise.all(DAILY_LEVELS.map((level) => loadDaily(name, level)));
    const puzzles = dailies.flatMap((daily) => daily?.puzzle ?? []);
    const repeats = dailies[0]?.repeats;
    const about = repeats ? t("puzzles.repeat", { date: dayName(repeats) }) : undefined;
    return { title: dayName(name), about, puzzles, back: link("daily", name) };
  }
  const pack = source === "pack" ? await loadPack(name) : null;
  if (!pack) return null;
  const [title, about] = [inLanguage(pack.title), inLanguage(pack.about)];
  return { title, about, puzzles: pack.puzzles, back: link("puzzles", name) };
}

function useSolutions(puzzles: PuzzleData[]): { all?: StepData[][]; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    const solve = ({ kind, text }: PuzzleData) => ask("puzzle.solution", { kind, text });
    Promise.all(puzzles.map(solve)).then(
      (replies) => wanted && setState({ all: replies.map(({ steps }) => steps) }),
      (error) => wanted && setState({ error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [puzzles]);
  return state;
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

function Worksheet({ title, about, puzzles, back }: Sheet) {
  const [answers, setAnswers] = useState(true);
  const { all, error } = useSolutions(puzzles);
  const ready = !answers || all !== undefined;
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
        {error && <Refused reason={error} />}
        <p class="small soft" role="status">
          {t(ready || error ? "puzzles.print.about" : "puzzles.print.waiting")}
        </p>
      </div>
      <section class="sheet">
        <div class="sheet-head">
          <h2>
            {t("app.name")} · {title}
          </h2>
          <p class="sheet-name">{t("puzzles.print.name")}</p>
        </div>
        {about && <p>{about}</p>}
        <RuleList jokers={puzzles.some(({ values }) => values.includes(JOKER))} />
        <KindRules puzzles={puzzles} />
        <Key />
        <ol class="sheet-puzzles">
          {puzzles.map((puzzle, place) => (
            <Question key={puzzle.id} puzzle={puzzle} number={place + 1} />
          ))}
        </ol>
      </section>
      {answers && all && (
        <section class="sheet sheet-answers">
          <div class="sheet-head">
            <h2>
              {t("puzzles.answers")} · {title}
            </h2>
          </div>
          <ol>
            {puzzles.map((puzzle, place) => (
              <Answer key={puzzle.id} puzzle={puzzle} number={place + 1} steps={all[place] ?? []} />
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

export default function WorksheetPage({ path }: PageProps) {
  return (
    <Loaded load={() => loadSheet(path)} by={[path, language.value]}>
      {(sheet) => <Worksheet key={sheet.back} {...sheet} />}
    </Loaded>
  );
}
