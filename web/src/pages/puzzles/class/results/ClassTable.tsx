/** Pupils by puzzle, and the ideas that gave trouble. */

import { useState } from "preact/hooks";
import type { IdeaRow, PupilRow, SetData, WorkData } from "../../../../generated/api";
import { SET_LIMITS } from "../../../../generated/constants";
import { link } from "../../../../router";
import { saveResult } from "../../../../store/sets";
import { Dialog } from "../../../../ui/Dialog";
import { Icon } from "../../../../ui/Icon";
import { list, t } from "../../../../words/words";

/** A result's code counts only so far. */
const orMore = (count: number, most: number) => (count < most ? String(count) : `${most}+`);

function Cell({ work }: { work: WorkData | null }) {
  const state = work ? (work.solved ? "solved" : "begun") : "new";
  const counts = (["mistakes", "hints"] as const).flatMap((name) =>
    work?.[name] ? { name, shown: orMore(work[name], SET_LIMITS[name]) } : [],
  );
  const spoken = [
    t(`puzzles.standing.${state}`),
    ...counts.map(({ name, shown }) => t(`class.table.${name}`, { shown })),
  ].join(", ");
  return (
    <td class={state === "solved" && counts.length > 0 ? "rough" : state} title={spoken}>
      <span class="spoken">{spoken}</span>
      <span class="work" aria-hidden="true">
        {work ? <Icon name={work.solved ? "check" : "pencil"} /> : "–"}
        {counts.map(({ name, shown }) => (
          <small key={name}>
            <Icon name={name === "hints" ? "hint" : "close"} />
            {shown}
          </small>
        ))}
      </span>
    </td>
  );
}

function Legend() {
  const entries = [
    ["check", t("puzzles.standing.solved")],
    ["pencil", t("puzzles.standing.begun")],
    ["close", t("class.table.key.mistakes")],
    ["hint", t("class.table.key.hints")],
  ] as const;
  return (
    <p class="cluster small soft class-key">
      {entries.map(([icon, meaning]) => (
        <span key={icon}>
          <Icon name={icon} /> {meaning}
        </span>
      ))}
    </p>
  );
}

interface RenameProps {
  pupil: PupilRow;
  /** A `name` of null removes the result. */
  onDone: (name?: string | null) => void;
}

function Rename({ pupil, onDone }: RenameProps) {
  const [name, setName] = useState(pupil.name);
  return (
    <Dialog title={pupil.result} onClose={() => onDone()}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onDone(name.trim());
        }}
      >
        <label class="labelled">
          {t("class.table.name")}
          <input
            class="field"
            dir="auto"
            autocomplete="off"
            maxLength={SET_LIMITS.name}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="cluster">
          <button type="submit" class="button primary">
            {t("class.done")}
          </button>
          <button type="button" class="button" onClick={() => onDone(null)}>
            {t("class.table.remove")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface Props {
  set: SetData;
  pupils: PupilRow[];
  onChange: () => void;
}

export function ClassTable({ set, pupils, onChange }: Props) {
  const [chosen, setChosen] = useState<PupilRow>();
  const places = [...set.puzzles.keys()];
  const rename = (name?: string | null) => {
    if (chosen && name !== undefined) void saveResult(set.id, chosen.result, name);
    setChosen(undefined);
    onChange();
  };
  return (
    <>
      <div class="class-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("class.table.name")}</th>
              {places.map((place) => (
                <th key={place} scope="col">
                  <a
                    href={link("class", "present", "set", set.code, place + 1)}
                    aria-label={t("puzzles.number", { number: place + 1 })}
                  >
                    {place + 1}
                  </a>
                </th>
              ))}
              <th scope="col">{t("class.table.solved")}</th>
              <th scope="col">{t("class.table.minutes")}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.result}>
                <th scope="row">
                  <button
                    type="button"
                    dir="auto"
                    translate={false}
                    onClick={() => setChosen(pupil)}
                  >
                    {pupil.name || <i>{t("class.table.nameless")}</i>}
                  </button>
                </th>
                {pupil.works.map((work, place) => (
                  <Cell key={place} work={work} />
                ))}
                <td>{pupil.solved}</td>
                <td>{orMore(pupil.minutes, SET_LIMITS.minutes)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("class.table.solved")}</th>
              {places.map((place) => (
                <td key={place}>{pupils.filter(({ works }) => works[place]?.solved).length}</td>
              ))}
              <td colSpan={2} />
            </tr>
          </tfoot>
        </table>
      </div>
      <Legend />
      <p class="small soft screen-only">{t("class.table.about")}</p>
      {chosen && <Rename pupil={chosen} onDone={rename} />}
    </>
  );
}

export function HardIdeas({ ideas }: { ideas: IdeaRow[] }) {
  const hard = ideas.filter(({ troubled }) => troubled > 0);
  return (
    <section class="stack">
      <h2>{t("class.ideas")}</h2>
      <p class="soft">{t(hard.length > 0 ? "class.ideas.about" : "class.ideas.none")}</p>
      <ol class="class-cards hard-ideas">
        {hard.map(({ technique, name, puzzles, tries, troubled }) => (
          <li key={technique} class="card stack">
            <h3>{name}</h3>
            <progress max={tries} value={troubled} aria-hidden="true" />
            <p class="small">
              {t("class.ideas.trouble", {
                troubled,
                tries,
                count: puzzles.length,
                puzzles: list(puzzles.map(String)),
              })}
            </p>
            <a class="button small" href={link("learn", "technique", technique, "present")}>
              {t("class.front.lesson")}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
