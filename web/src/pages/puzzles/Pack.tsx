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
import { Puzzle } from "./Puzzle";
import { type Progresses, type Standing, standing, useProgresses } from "./standing";

interface Played extends Pack {
  progresses: Progresses;
}

export function standings({ id, count }: PackSummary, progress: Progresses) {
  return Array.from({ length: count }, (_, i) => standing(progress.get(`${id}/${i + 1}`)));
}

export function Pips({ states }: { states: Standing[] }) {
  return (
    <span class="pips" aria-hidden="true">
      {states.map((state, place) => (
        <i key={place} class={state} />
      ))}
    </span>
  );
}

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
  const {
    id,
    title,
    about,
    techniques: [technique],
  } = pack;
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
      <ol class="pack-puzzles">
        {states.map((state, place) => (
          <li key={place}>
            <a
              class={`button ${state}`}
              href={link("puzzles", id, place + 1)}
              aria-label={`${t("puzzles.number", { number: place + 1 })}, ${t(`puzzles.standing.${state}`)}`}
            >
              {place + 1}
              {state !== "new" && <Icon name={state === "solved" ? "check" : "pencil"} />}
            </a>
          </li>
        ))}
      </ol>
      {next < 0 && <p class="notice good">{t("puzzles.pack.done")}</p>}
      <div class="cluster">
        {next >= 0 && (
          <NextLink
            href={link("puzzles", id, next + 1)}
            label={t(begun ? "puzzles.pack.continue" : "puzzles.pack.start")}
          />
        )}
        {technique && (
          <a class="button" href={link("learn", "technique", technique)}>
            <Icon name="learn" />
            {t("puzzles.lesson")}
          </a>
        )}
        <WorksheetLink id={id} />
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
  const open = [...states.keys()].filter((other) => other !== place && states[other] !== "solved");
  const next = open.find((other) => other > place) ?? open[0];
  const step = (to: number, icon: "left" | "right") =>
    to in states && (
      <a
        class="button small bare quiet"
        href={link("puzzles", id, to + 1)}
        aria-label={t("puzzles.number", { number: to + 1 })}
      >
        <Icon name={icon} />
      </a>
    );
  return (
    <Puzzle
      attempt={attempt}
      title={`${name} · ${t("puzzles.number", { number: place + 1 })}`}
      hash={link("puzzles", id, place + 1)}
      head={
        <>
          <h1 class="puzzle-name">
            <a href={link("puzzles", id)}>{name}</a>
          </h1>
          <nav class="pack-steps small" aria-label={name}>
            {step(place - 1, "left") || <span />}
            {t("board.proof.place", { number: place + 1, all: count })}
            {step(place + 1, "right") || <span />}
          </nav>
        </>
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
      extras={<WorksheetLink id={id} class="small" />}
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
