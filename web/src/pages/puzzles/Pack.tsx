/** A pack: its idea and its puzzles at a glance, or one of them open. */

import type { PackSummary } from "../../generated/api";
import { link } from "../../router";
import { loadPuzzles, revision } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Attempt } from "./attempt";
import { inLanguage, loadPack, type Pack } from "./library";
import { NextLink } from "./NextLink";
import { PresentLink } from "./PresentLink";
import { Puzzle } from "./Puzzle";
import { nextUnsolved, PuzzleGrid, SeriesHead } from "./Series";
import { type Progresses, standing, useProgresses } from "./standing";

interface Played extends Pack {
  progresses: Progresses;
}

export function standings({ id, count }: PackSummary, progress: Progresses) {
  return Array.from({ length: count }, (_, i) => standing(progress.get(`${id}/${i + 1}`)));
}

const linkTo = (id: string) => (place: number) => link("puzzles", id, place + 1);

async function loadPlayed(id: string): Promise<Played | null> {
  const [pack, progresses] = await Promise.all([loadPack(id), loadPuzzles(`${id}/`)]);
  return pack && { ...pack, progresses };
}

function WorksheetLink({ id, class: look = "" }: { id: string; class?: string }) {
  return (
    <a class={`button ${look}`} href={link("worksheet", "pack", id)}>
      <Icon name="print" />
      {t("puzzles.worksheet")}
    </a>
  );
}

function Overview(pack: Played) {
  const { id, title, about, lesson } = pack;
  const states = standings(pack, pack.progresses);
  useTitle(inLanguage(title));
  const next = states.findIndex((state) => state !== "solved");
  const begun = states.some((state) => state !== "new");
  return (
    <div class="page">
      <div class="stack">
        <a class="back" href={link("puzzles")}>
          <Icon name="left" />
          {t("puzzles.all")}
        </a>
        <h1>{inLanguage(title)}</h1>
        <p>{inLanguage(about)}</p>
      </div>
      <PuzzleGrid states={states} linkTo={linkTo(id)} />
      {next < 0 && <p class="notice good">{t("puzzles.pack.done")}</p>}
      <div class="cluster">
        {next >= 0 && (
          <NextLink
            href={link("puzzles", id, next + 1)}
            label={t(begun ? "puzzles.pack.continue" : "puzzles.pack.start")}
          />
        )}
        {lesson && (
          <a class="button" href={link("learn", ...lesson.split("/"))}>
            <Icon name="learn" />
            {t("puzzles.lesson")}
          </a>
        )}
        <WorksheetLink id={id} />
        <PresentLink what={["pack", id]} />
      </div>
    </div>
  );
}

export function PackPage({ id }: { id: string }) {
  return (
    <Loaded load={() => loadPlayed(id)} by={[id, revision.value]}>
      {(pack) => <Overview {...pack} />}
    </Loaded>
  );
}

function Open({ pack, place, attempt }: { pack: Played; place: number; attempt: Attempt }) {
  const { id, count } = pack;
  const states = standings(pack, useProgresses(`${id}/`, pack.progresses));
  const name = inLanguage(pack.title);
  const next = nextUnsolved(states, place);
  return (
    <Puzzle
      attempt={attempt}
      title={`${name} · ${t("puzzles.number", { number: place + 1 })}`}
      hash={link("puzzles", id, place + 1)}
      head={
        <SeriesHead
          name={name}
          home={link("puzzles", id)}
          place={place}
          count={count}
          linkTo={linkTo(id)}
        />
      }
      next={
        next === undefined ? (
          <NextLink href={link("puzzles")} label={t("puzzles.more")} />
        ) : (
          <NextLink href={link("puzzles", id, next + 1)} />
        )
      }
      about={
        <section class="card stack small">
          <h2>{t("puzzles.pack.idea")}</h2>
          <p>{inLanguage(pack.about)}</p>
        </section>
      }
      extras={
        <>
          <WorksheetLink id={id} class="small" />
          <PresentLink class="small" what={["pack", id, String(place + 1)]} />
        </>
      }
    />
  );
}

export function PackPuzzle({ pack: id, number }: { pack: string; number: string }) {
  const load = async () => {
    const pack = await loadPlayed(id);
    const place = pack?.puzzles.findIndex((puzzle) => puzzle.id === `${id}/${number}`) ?? -1;
    const puzzle = pack?.puzzles[place];
    return pack && puzzle ? { pack, place, attempt: await Attempt.open(puzzle) } : null;
  };
  return (
    <Loaded load={load} by={[id, number]}>
      {(open) => <Open key={open.attempt} {...open} />}
    </Loaded>
  );
}
