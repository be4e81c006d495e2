/** Puzzles from the front: each one's table, then its proof a line at a time, then its answer. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/Board";
import { proofLines } from "../../../board/proof/lines";
import type { Decors } from "../../../board/scene";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { PuzzleData, PuzzleRequest, SetData, StepData } from "../../../generated/api";
import { publicLink } from "../../../release/address";
import { go, link } from "../../../router";
import { Presenter, ProofSaying, type Slide } from "../../../shared/presenting/Presenter";
import { QrCode } from "../../../shared/sending/QrCode";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Loaded } from "../../../ui/Loaded";
import { botName } from "../../../ui/Portrait";
import { Refused, Say } from "../../../ui/Say";
import { language, t } from "../../../words/words";
import { loadKind, type PageKind } from "../kinds";
import { KINDS } from "../library";
import { Lettered } from "../mystery/Lettered";
import { detailsOf, openClues } from "../mystery/mystery";
import type { Entries } from "../outcomes";
import { boardRows } from "../puzzleTiles";
import { WithSet } from "../set/WithSet";
import { loadSheet } from "../worksheet/sheets";

interface Moment {
  /** The tiles that earlier steps have proved. */
  proved: Entries;
  decor: Decors;
  dock: Slide["dock"];
  clue?: string;
}

/** Only the clues that still have something to tell, the newest on top. */
function OpenClues({ puzzle, proved, clue }: Moment & { puzzle: PuzzleData }) {
  const details = detailsOf(puzzle);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
  }, [clue]);
  const useful = openClues(details, proved).filter(({ id, spent }) => !spent || id === clue);
  return (
    <ul ref={list} class="front-clues" aria-label={t("mysteries.clues")}>
      {useful.reverse().map(({ id, speaker, text }) => (
        <li key={id} class={id === clue ? "lit" : undefined}>
          <b>{botName(speaker)}:</b> <Lettered text={text} letters={details.letters} up={proved} />
        </li>
      ))}
    </ul>
  );
}

function provedBy(steps: StepData[]): Entries {
  const solving = steps.filter(({ at, values }) => at && values.length === 1);
  return Object.fromEntries(solving.map(({ at, values }) => [at, values[0]]));
}

function slideOf(puzzle: PuzzleData, kind: PageKind, moment: Moment): Slide {
  const isMystery = puzzle.kind === "mystery";
  const turned = isMystery ? moment.proved : {};
  const decor = { ...moment.decor };
  for (const [at, letter] of Object.entries(kind.letters?.(puzzle) ?? {})) {
    decor[at] = at in turned ? { letter, lit: decor[at]?.lit } : { ...decor[at], letter };
  }
  // A proof speaks of rows by number, unless the kind names their holders.
  const rows = boardRows(kind.seated?.(puzzle) ?? puzzle, { turned, numbered: !kind.seated });
  const printed = kind.Printed && <kind.Printed puzzle={puzzle} />;
  return {
    table: <Board rows={rows} decor={decor} />,
    panel: isMystery ? <OpenClues puzzle={puzzle} {...moment} /> : printed,
    dock: moment.dock,
  };
}

function slidesOf(puzzle: PuzzleData, kind: PageKind, steps?: StepData[]): Slide[] {
  const task = (
    <>
      <Say text={t(`puzzles.task.${puzzle.kind}`)} />
      {!steps && <Waiting text={t("puzzles.proof.waiting")} />}
    </>
  );
  const moments: Moment[] = [{ proved: {}, decor: {}, dock: task }];
  for (const line of proofLines(steps ?? [])) {
    const proved = provedBy(steps?.slice(0, steps.indexOf(line.step)) ?? []);
    const dock = <ProofSaying line={line} />;
    moments.push({ proved, decor: line.decor, clue: line.beat.clue, dock });
  }
  const proved = provedBy(steps?.slice(puzzle.kind === "odds" ? -1 : 0) ?? []);
  // Where the answer is no tile, the proof's last line has given it.
  if (Object.keys(proved).length > 0) {
    const right = Object.entries(proved).map(([at, entry]) => [at, { entry, lit: "right" }]);
    const dock = <Say text={t(`puzzles.solved.${puzzle.kind}`)} />;
    moments.push({ proved, decor: Object.fromEntries(right), dock });
  }
  return moments.map((moment) => slideOf(puzzle, kind, moment));
}

interface SeriesProps {
  title: string;
  back: string;
  /** A shipped puzzle comes whole, and so shows before Python is up. */
  puzzles: (PuzzleRequest | PuzzleData)[];
  /** The address without the puzzle's number. */
  path: string[];
  number?: string;
}

function Series({ title, back, puzzles, path, number = "1" }: SeriesProps) {
  const place = puzzles[Number(number) - 1] ? Number(number) - 1 : 0;
  const given = puzzles[place];
  const request = given ? { kind: given.kind, text: given.text } : null;
  const whole = given && "rows" in given ? given : undefined;
  const opened = useReply("puzzle.open", whole ? null : request);
  const solution = useReply("puzzle.solution", request);
  const [kinds, setKinds] = useState<Record<string, PageKind>>({});
  useEffect(() => {
    if (!given) return;
    void loadKind(given.kind).then((kind) => setKinds((old) => ({ ...old, [given.kind]: kind })));
  }, [given?.kind]);

  const puzzle = whole ?? opened.reply;
  const kind = puzzle && kinds[puzzle.kind];
  const error = opened.error ?? solution.error;
  const waiting = { table: null, dock: error ? <Refused reason={error} /> : <Waiting /> };
  const open = (other: number) =>
    go(link("class", "present", ...path, other + 1), { replace: true });
  const numbered = `${t("puzzles.number", { number: place + 1 })} · ${title}`;
  return (
    <Presenter
      title={puzzles.length > 1 ? numbered : title}
      back={back}
      slides={puzzle && kind && !error ? slidesOf(puzzle, kind, solution.reply?.steps) : [waiting]}
      unfinished={!error && !(kind && solution.reply)}
      part={{ place, count: puzzles.length, open }}
    />
  );
}

function SetLink({ set: { title, code } }: { set: SetData }) {
  const table = (
    <div class="front-qr">
      <QrCode text={publicLink(link("set", code)) ?? link("set", code)} />
    </div>
  );
  const slides = [{ table, dock: <Say text={t("class.share.scan")} /> }];
  return <Presenter title={title} back={link("class", "share", code)} slides={slides} />;
}

/** `set/CODE`, `pack/NAME` or `daily/DATE`, each perhaps with a number; `puzzle/KIND/TEXT`; `link/CODE`. */
export function PresentPage({ path: [source = "", name = "", ...rest] }: { path: string[] }) {
  const where = { path: [source, name], number: rest[0] };
  if (source === "link") return <WithSet code={name}>{(set) => <SetLink set={set} />}</WithSet>;
  if (source === "set") {
    const back = link("class", "share", name);
    return <WithSet code={name}>{(set) => <Series {...set} {...where} back={back} />}</WithSet>;
  }
  if (source === "puzzle") {
    const kind = KINDS.find((kind) => kind === name);
    if (!kind) return <DeadEnd reason={t("puzzles.no_such")} />;
    const text = rest.join("/");
    const [title, back] = [t(`puzzles.kind.${kind}`), link("puzzle", kind, text)];
    return <Series title={title} back={back} puzzles={[{ kind, text }]} path={[]} />;
  }
  return (
    <Loaded load={() => loadSheet([source, name])} by={[source, name, language.value]}>
      {(sheet) => <Series {...sheet} {...where} back={link("class")} />}
    </Loaded>
  );
}
