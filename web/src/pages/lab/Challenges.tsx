/** The five challenges: what each teaches and asks, with a hint and an answer. */

import { computed, signal } from "@preact/signals";
import { CHALLENGES } from "../../generated/lab";
import { passedChallenges } from "../../store/lab";
import { Icon } from "../../ui/Icon";
import { botName, Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";
import chances from "./answers/chances.py";
import crossing from "./answers/crossing.py";
import legal from "./answers/legal.py";
import order from "./answers/order.py";
import owl from "./answers/owl.py";
import { Plain, Prose } from "./parts";

export type Challenge = (typeof CHALLENGES)[number];

const ANSWERS: Record<Challenge["id"], string> = { legal, order, crossing, chances, owl };

export const chosenChallenge = signal<Challenge | null>(null);

/** The chosen one, or else the first that is still to pass. */
export const currentChallenge = computed(
  (): Challenge =>
    chosenChallenge.value ??
    CHALLENGES.find(({ id }) => !passedChallenges.value.includes(id)) ??
    CHALLENGES.reduce((_, last) => last),
);

export const numberOf = (challenge: Challenge) => CHALLENGES.indexOf(challenge) + 1;

function Step({ challenge }: { challenge: Challenge }) {
  const passed = passedChallenges.value.includes(challenge.id);
  const about = { number: numberOf(challenge), title: t(`lab.${challenge.id}.title`) };
  return (
    <button
      type="button"
      class={passed ? "button small passed" : "button small"}
      aria-label={t(passed ? "lab.challenge.passed" : "lab.challenge.open", about)}
      aria-pressed={challenge === currentChallenge.value}
      onClick={() => {
        chosenChallenge.value = challenge;
      }}
    >
      {passed ? <Icon name="check" /> : about.number}
    </button>
  );
}

export function Challenges() {
  const challenge = currentChallenge.value;
  const { id, opponent, games, wins } = challenge;
  const goal = { name: botName(opponent), games, wins };
  return (
    <section class="card stack challenges" aria-label={t("lab.challenges")}>
      <div class="steps">
        {CHALLENGES.map((one) => (
          <Step key={one.id} challenge={one} />
        ))}
      </div>
      <h2>
        {t("lab.challenge.open", { number: numberOf(challenge), title: t(`lab.${id}.title`) })}
      </h2>
      <p>
        <b>{t("lab.challenge.game")}</b> <Prose text={t(`lab.${id}.game`)} />
      </p>
      <p>
        <b>{t("lab.challenge.python")}</b> <Prose text={t(`lab.${id}.python`)} />
      </p>
      <p class="goal">
        <Portrait bot={opponent} />
        {t(wins ? "lab.challenge.win" : "lab.challenge.finish", goal)}
      </p>
      <details key={id}>
        <summary>{t("lab.challenge.hint")}</summary>
        <p>
          <Prose text={t(`lab.${id}.hint`)} />
        </p>
        <details>
          <summary>{t("lab.challenge.answer")}</summary>
          <Plain text={ANSWERS[id]} label={t("lab.challenge.answer")} />
        </details>
      </details>
    </section>
  );
}
