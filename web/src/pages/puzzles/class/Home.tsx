/** The teacher's start: ready-made lessons, their own sets, what they handed out, and the front. */

import { useState } from "preact/hooks";
import type { LessonSummary, PackSummary, PlanData } from "../../../generated/api";
import { loadData } from "../../../release/data";
import { go, link } from "../../../router";
import { localDate, revision } from "../../../store";
import { loadHandouts, loadOwnSets, loadResults } from "../../../store/sets";
import { Icon } from "../../../ui/Icon";
import { Loaded } from "../../../ui/Loaded";
import { useTitle } from "../../../ui/title";
import { date, language, t } from "../../../words/words";
import { inLanguage, isDay, loadIndex } from "../library";
import { useAction } from "../set/useAction";
import { newSetId, openFile } from "./editor/editing";
import { loadPlans } from "./Plan";
import { DayField, Select, SetLinkForm } from "./parts";

async function load() {
  const counted = async (handout: Awaited<ReturnType<typeof loadHandouts>>[number]) => ({
    ...handout,
    results: (await loadResults(handout.id)).length,
  });
  const [plans, sets, handouts, lessons, { packs }] = await Promise.all([
    loadPlans(),
    loadOwnSets(),
    loadHandouts().then((all) => Promise.all(all.map(counted))),
    loadData<LessonSummary[]>(`lessons/${language.value}`),
    loadIndex(),
  ]);
  return { plans, sets, handouts, lessons, packs };
}

type Everything = Awaited<ReturnType<typeof load>>;

const when = (touched: number) => date(new Date(touched), { day: "numeric", month: "short" });

function PlanCard({ id, ages, goal, set }: PlanData) {
  return (
    <li class="card plan-card">
      <p class="small plan-ages">{ages}</p>
      <h3>{set.title}</h3>
      <p class="small soft">{goal}</p>
      <div class="cluster">
        <a class="button primary" href={link("class", "share", set.code)}>
          {t("class.hand_out")}
        </a>
        <a class="button" href={link("class", "plan", id)}>
          {t("class.plan")}
        </a>
      </div>
    </li>
  );
}

function OwnSets({ sets }: Pick<Everything, "sets">) {
  const { run, status } = useAction();
  const [fresh] = useState(newSetId);
  const picked = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await run(async () => go(link("class", "edit", await openFile(file))));
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  return (
    <section class="card stack">
      <h2>{t("class.sets")}</h2>
      {sets.length === 0 && <p class="soft">{t("class.sets.about")}</p>}
      <ul class="class-list">
        {sets.map(({ id, title, puzzles, touched }) => (
          <li key={id}>
            <a href={link("class", "edit", id)}>{title.trim() || t("class.untitled")}</a>
            <span class="small soft">
              {t("class.puzzles", { count: puzzles.length })} · {when(touched)}
            </span>
          </li>
        ))}
      </ul>
      <div class="cluster">
        <a class="button primary" href={link("class", "edit", fresh)}>
          <Icon name="plus" />
          {t("class.new")}
        </a>
        <label class="button file-button">
          {t("class.file.open")}
          <input type="file" class="spoken" onChange={(event) => picked(event.currentTarget)} />
        </label>
      </div>
      {status}
    </section>
  );
}

function Handouts({ handouts }: Pick<Everything, "handouts">) {
  return (
    <section class="card stack">
      <h2>{t("class.handouts")}</h2>
      {handouts.length === 0 && <p class="soft">{t("class.handouts.about")}</p>}
      <ul class="class-list">
        {handouts.map(({ id, name, code, results, touched }) => (
          <li key={id}>
            <a href={link("class", "share", code)}>{name || t("class.untitled")}</a>
            <span class="small soft">{when(touched)}</span>
            <a class="button small" href={link("class", "results", code)}>
              {t("class.results.count", { count: results })}
            </a>
          </li>
        ))}
      </ul>
      <SetLinkForm onOpen={({ code }) => go(link("class", "share", code))} />
    </section>
  );
}

function FromTheFront({ lessons, packs }: { lessons: LessonSummary[]; packs: PackSummary[] }) {
  const [lesson, setLesson] = useState(lessons[0]?.id ?? "");
  const [pack, setPack] = useState(packs[0]?.id ?? "");
  const [day, setDay] = useState(localDate);
  const titled = packs.map(({ id, title }) => ({ id, title: inLanguage(title) }));
  const show = (what: "lesson" | "pack" | "day", href: string) => (
    <a class="button" href={href} aria-label={t(`class.front.${what}`)}>
      {t("present.start")}
    </a>
  );
  return (
    <section class="card stack class-front">
      <h2>{t("class.front")}</h2>
      <p class="soft">{t("class.front.about")}</p>
      <div class="class-cards">
        <div class="fields">
          <Select
            label={t("puzzles.lesson")}
            options={lessons}
            value={lesson}
            onChange={setLesson}
          />
          {show("lesson", link("learn", lesson, "present"))}
        </div>
        <div class="fields">
          <Select label={t("class.pack")} options={titled} value={pack} onChange={setPack} />
          {show("pack", link("class", "present", "pack", pack))}
        </div>
        <div class="fields">
          <DayField day={day} onChange={setDay} />
          {show("day", link("class", "present", "daily", isDay(day) ? day : localDate()))}
        </div>
      </div>
    </section>
  );
}

export function Home() {
  useTitle(t("class.title"));
  return (
    <Loaded load={load} by={[language.value, revision.value]}>
      {({ plans, sets, handouts, ...front }) => (
        <div class="page wide classroom">
          <div class="stack">
            <h1>{t("class.title")}</h1>
            <p class="soft">{t("class.about")}</p>
          </div>
          <section class="stack">
            <h2>{t("class.ready")}</h2>
            <ul class="class-cards">
              {plans.map((plan) => (
                <PlanCard key={plan.id} {...plan} />
              ))}
            </ul>
            <a class="back" href={link("class", "tiles")}>
              {t("class.tiles")}
            </a>
          </section>
          <div class="class-cards two">
            <OwnSets sets={sets} />
            <Handouts handouts={handouts} />
          </div>
          <FromTheFront {...front} />
        </div>
      )}
    </Loaded>
  );
}
