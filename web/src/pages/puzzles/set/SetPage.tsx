/** `#/set/CODE`: a set as a pupil gets it. Its puzzles at a glance, one of them open, or the result. */

import { useState } from "preact/hooks";
import { useReply } from "../../../core/useReply";
import type { PuzzleData, SetData } from "../../../generated/api";
import { link, type PageProps } from "../../../router";
import { revision } from "../../../store";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Loaded } from "../../../ui/Loaded";
import { useTitle } from "../../../ui/title";
import { t } from "../../../words/words";
import { Attempt } from "../attempt";
import { NextLink } from "../NextLink";
import { Puzzle } from "../Puzzle";
import { nextUnsolved, PuzzleGrid, SeriesHead } from "../Series";
import { standing } from "../standing";
import { MyResult, NextPupil } from "./MyResult";
import { isBegun, loadTurn, storedId, type Turn } from "./pupils";
import { Opening, WithSet } from "./WithSet";
import "./set.css";

const linkTo = (set: SetData) => (place: number) => link("set", set.code, place + 1);

function Overview({ turn, onPassed }: { turn: Turn; onPassed: () => void }) {
  const { set, name, progresses } = turn;
  const states = progresses.map(standing);
  const next = nextUnsolved(states);
  const result = link("set", set.code, "result");
  useTitle(set.title);
  return (
    <div class="page set" data-set={set.id}>
      <div class="stack">
        <h1 dir="auto">{set.title}</h1>
        {set.notes && <p dir="auto">{set.notes}</p>}
        {!set.hints && <p class="soft">{t("sets.no_hints")}</p>}
        {name && <p class="soft">{t("sets.turn", { name })}</p>}
      </div>
      <PuzzleGrid states={states} linkTo={linkTo(set)} />
      <div class="cluster">
        {next === undefined ? (
          <NextLink href={result} label={t("sets.result")} />
        ) : (
          <NextLink
            href={linkTo(set)(next)}
            label={t(isBegun(turn) ? "puzzles.pack.continue" : "puzzles.pack.start")}
          />
        )}
        {next !== undefined && isBegun(turn) && (
          <a class="button" href={result}>
            {t("sets.result")}
          </a>
        )}
      </div>
      <NextPupil turn={turn} onPassed={onPassed} />
    </div>
  );
}

function Open({ turn, place, attempt }: { turn: Turn; place: number; attempt: Attempt }) {
  const { set } = turn;
  const next = nextUnsolved(turn.progresses.map(standing), place);
  const result = link("set", set.code, "result");
  return (
    <Puzzle
      attempt={attempt}
      title={`${set.title} · ${t("puzzles.number", { number: place + 1 })}`}
      hash={linkTo(set)(place)}
      head={
        <SeriesHead
          name={set.title}
          home={link("set", set.code)}
          place={place}
          count={set.puzzles.length}
          linkTo={linkTo(set)}
        />
      }
      next={
        next === undefined ? (
          <NextLink href={result} label={t("sets.result")} />
        ) : (
          <NextLink href={linkTo(set)(next)} />
        )
      }
      about={
        set.notes && (
          <section class="card stack small set">
            <h2>{t("sets.notes")}</h2>
            <p dir="auto">{set.notes}</p>
          </section>
        )
      }
      extras={
        <a class="button small" href={result}>
          {t("sets.result")}
        </a>
      }
    />
  );
}

async function openAttempt(set: SetData, puzzle: PuzzleData) {
  const place = Number(puzzle.id.split("/")[1]) - 1;
  const turn = await loadTurn(set);
  const attempt = await Attempt.open(puzzle, [storedId(turn, place), "setPuzzle"], set.hints);
  return { turn, place, attempt };
}

function SetPuzzle({ set, place }: { set: SetData; place: number }) {
  const line = set.puzzles[place];
  const id = `${set.id}/${place + 1}`;
  const { latest: puzzle, error } = useReply("puzzle.open", line ? { ...line, id } : null);
  if (!line || error) {
    const number = t("puzzles.number", { number: place + 1 });
    return (
      <DeadEnd reason={error ? `${number}: ${error}` : t("puzzles.no_such")}>
        <a class="button" href={link("set", set.code)}>
          {t("sets.back")}
        </a>
      </DeadEnd>
    );
  }
  if (!puzzle) return <Opening />;
  return (
    <Loaded load={() => openAttempt(set, puzzle)} by={[puzzle]}>
      {(open) => <Open key={open.attempt} {...open} />}
    </Loaded>
  );
}

export default function SetPage({ path: [code = "", ...rest] }: PageProps) {
  const part = rest.join("/");
  const [passed, setPassed] = useState(0);
  const onPassed = () => setPassed(passed + 1);
  const View = part === "result" ? MyResult : Overview;
  return (
    <WithSet key={code} code={code}>
      {(set) =>
        part === "" || part === "result" ? (
          <Loaded key={part} load={() => loadTurn(set)} by={[passed, revision.value]}>
            {(turn) => <View key={turn.pupil} turn={turn} onPassed={onPassed} />}
          </Loaded>
        ) : (
          <SetPuzzle set={set} place={Number(part) - 1} />
        )
      }
    </WithSet>
  );
}
