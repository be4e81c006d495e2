/** `#/mistakes`: the player's own faults that are due, one after another. */

import { useState } from "preact/hooks";
import { link } from "../../router";
import { standing } from "../../shared/MistakesDue";
import { revision, today } from "../../store";
import { loadMistakes, type Mistakes } from "../../store/mistakes";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { MistakePuzzle } from "./MistakePuzzle";

function NothingDue(mistakes: Mistakes) {
  const state = standing(mistakes);
  return (
    <div class="page">
      <h1>{t("mistakes.title")}</h1>
      <section class="card stack">
        <p>
          <b>{t(state ? "mistakes.done" : "mistakes.none")}</b> {state}
        </p>
        <p class="soft">{t("mistakes.about")}</p>
        <div class="cluster">
          <a class="button primary" data-primary data-focus-home="1" href={link("play")}>
            {t("mistakes.to_play")}
          </a>
          <a class="button" href={link("puzzles")}>
            {t("app.nav.puzzles")}
          </a>
        </div>
      </section>
    </div>
  );
}

export default function MistakesPage() {
  useTitle(t("mistakes.title"));
  const [round, setRound] = useState(0);
  // An answer stays on show until the player goes on, whatever another tab stores meanwhile.
  const [answeredAt, setAnsweredAt] = useState<string>();
  const moment = answeredAt ?? `${revision.value} ${today.value}`;
  const next = () => {
    setAnsweredAt(undefined);
    setRound(round + 1);
  };
  return (
    <Loaded load={loadMistakes} by={[round, moment]}>
      {(mistakes) =>
        mistakes.due[0] ? (
          <MistakePuzzle
            key={`${mistakes.due[0].view} ${mistakes.due[0].tried}`}
            mistake={mistakes.due[0]}
            left={mistakes.due.length}
            onAnswer={() => setAnsweredAt(moment)}
            onNext={next}
          />
        ) : (
          <NothingDue {...mistakes} />
        )
      }
    </Loaded>
  );
}
