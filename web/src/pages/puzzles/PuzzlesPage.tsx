/** All puzzles: the packs, endless practice and the archive; or one pack, or one of its puzzles. */

import { signal } from "@preact/signals";
import type { PackSummary } from "../../generated/api";
import { PUZZLE_KINDS } from "../../generated/constants";
import { link, type PageProps } from "../../router";
import { MistakesDue } from "../../shared/MistakesDue";
import { loadPuzzles, revision } from "../../store";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Archive } from "./Archive";
import { inLanguage, type Level, loadIndex } from "./library";
import { PackPage, PackPuzzle, standings } from "./Pack";
import { PracticeButton } from "./PracticeButton";
import { PRACTICE_KINDS, type PracticeKind } from "./practice";
import { Pips } from "./Series";
import "./library.css";

/** The choice outlasts the page, so that going back finds it as it was. */
const kind = signal<PracticeKind>("mystery");
const level = signal<Level>("easy");

function Practice() {
  const levels: readonly [Level, ...Level[]] = PUZZLE_KINDS[kind.value].levels;
  const chosen = levels.includes(level.value) ? level.value : levels[0];
  return (
    <section class="card stack practice">
      <h2>{t("puzzles.practice")}</h2>
      <p class="soft">{t("puzzles.practice.about")}</p>
      <Choice
        small
        legend={t("puzzles.practice.kind")}
        options={PRACTICE_KINDS.map((value) => ({ value, label: t(`puzzles.kind.${value}`) }))}
        value={kind.value}
        onChange={(value) => (kind.value = value)}
      />
      <p class="small">{t(`puzzles.task.${kind.value}`)}</p>
      {levels.length > 1 && (
        <Choice
          small
          legend={t("puzzles.practice.level")}
          options={levels.map((value) => ({
            value,
            label: t(`puzzles.level.${value}`),
          }))}
          value={chosen}
          onChange={(value: Level) => (level.value = value)}
        />
      )}
      <PracticeButton sort={{ kind: kind.value, level: chosen }} class="primary">
        {t("puzzles.practice.start")}
        <Icon name="right" />
      </PracticeButton>
    </section>
  );
}

async function withProgress(pack: PackSummary) {
  return { ...pack, states: standings(pack, await loadPuzzles(`${pack.id}/`)) };
}

async function loadLibrary() {
  const { packs, first } = await loadIndex();
  return { first, packs: await Promise.all(packs.map(withProgress)) };
}

function Library({ first, packs }: Awaited<ReturnType<typeof loadLibrary>>) {
  useTitle(t("app.nav.puzzles"));
  return (
    <div class="page wide library">
      <div class="card-head library-head">
        <h1>{t("app.nav.puzzles")}</h1>
        <a class="button small" href={link("class")}>
          {t("class.title")}
        </a>
      </div>
      <MistakesDue heading="h2" />
      <section class="stack library-packs">
        <h2>{t("puzzles.packs")}</h2>
        <p class="soft">{t("puzzles.packs.about")}</p>
        <ul class="packs">
          {packs.map(({ id, title, states }) => (
            <li key={id}>
              <a class="card" href={link("puzzles", id)}>
                <h3>{inLanguage(title)}</h3>
                <span class="small soft">
                  {t("puzzles.progress", {
                    solved: states.filter((state) => state === "solved").length,
                    all: states.length,
                  })}
                </span>
                <Pips states={states} />
              </a>
            </li>
          ))}
        </ul>
      </section>
      <Practice />
      <Archive first={first} />
    </div>
  );
}

export default function PuzzlesPage({ path: [pack, ...rest] }: PageProps) {
  if (pack === undefined) {
    return (
      <Loaded load={loadLibrary} by={[revision.value]}>
        {(library) => <Library {...library} />}
      </Loaded>
    );
  }
  return rest.length > 0 ? (
    <PackPuzzle pack={pack} number={rest.join("/")} />
  ) : (
    <PackPage id={pack} />
  );
}
