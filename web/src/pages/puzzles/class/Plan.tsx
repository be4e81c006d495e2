/** A lesson plan, which prints on one page with the QR code of its set. */

import type { PlanData, PlanStep } from "../../../generated/api";
import { publicLink } from "../../../release/address";
import { loadData } from "../../../release/data";
import { link } from "../../../router";
import { QrCode } from "../../../shared/sending/QrCode";
import { Loaded } from "../../../ui/Loaded";
import { language, t } from "../../../words/words";
import { PresentLink } from "../PresentLink";
import { readyMadeSets } from "../set/WithSet";
import { Heading, PrintButton } from "./parts";
import "./paper.css";

export async function loadPlans(): Promise<PlanData[]> {
  const plans = await loadData<PlanData[]>(`plans/${language.value}`);
  for (const { set } of plans) readyMadeSets.set(set.code, set);
  return plans;
}

function Step({ step, from, code }: { step: PlanStep; from: number; code: string }) {
  const { minutes, title, say, lesson, puzzle } = step;
  return (
    <li>
      <span class="plan-minutes">{t("class.plan.minutes", { from, to: from + minutes })}</span>
      <div>
        <h3>{title}</h3>
        <p>{say}</p>
        {lesson && (
          <a class="button small" href={link("learn", lesson, "present")}>
            {t("class.front.lesson")}
          </a>
        )}
        {puzzle && <PresentLink class="small" what={["set", code, String(puzzle)]} />}
      </div>
    </li>
  );
}

function Plan({ ages, goal, needs, watch, more, steps, set }: PlanData) {
  const address = publicLink(link("set", set.code));
  const startOf = (place: number) =>
    steps.slice(0, place).reduce((sum, { minutes }) => sum + minutes, 0);
  const fact = (name: "goal" | "needs" | "watch" | "more", text: string) => (
    <p>
      <b>{t(`class.plan.${name}`)}</b> {text}
    </p>
  );
  return (
    <div class="page classroom plan">
      <Heading title={set.title}>
        <p class="plan-ages">{t("class.plan.for", { ages, count: startOf(steps.length) })}</p>
        <div class="cluster screen-only">
          <PrintButton />
          <a class="button" href={link("class", "share", set.code)}>
            {t("class.hand_out")}
          </a>
          <a class="button" href={link("worksheet", "set", set.code)}>
            {t("class.share.sheets")}
          </a>
          <a class="button" href={link("class", "tiles")}>
            {t("class.tiles")}
          </a>
        </div>
      </Heading>
      <div class="stack">
        {fact("goal", goal)}
        {fact("needs", needs)}
      </div>
      <section class="stack">
        <h2>{t("class.plan.steps")}</h2>
        <ol class="plan-steps">
          {steps.map((step, place) => (
            <Step key={step.title} step={step} from={startOf(place)} code={set.code} />
          ))}
        </ol>
      </section>
      <div class="plan-end">
        <div class="stack">
          {fact("watch", watch)}
          {fact("more", more)}
        </div>
        {address && (
          <figure>
            <QrCode text={address} />
            <figcaption class="small">{t("class.plan.qr")}</figcaption>
          </figure>
        )}
      </div>
    </div>
  );
}

export function PlanPage({ id }: { id: string }) {
  const load = async () => (await loadPlans()).find((plan) => plan.id === id) ?? null;
  return (
    <Loaded load={load} by={[id, language.value]}>
      {(plan) => <Plan {...plan} />}
    </Loaded>
  );
}
