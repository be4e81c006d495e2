/** Two games of one deal, side by side: one's own and a friend's. */

import type { ComponentChildren } from "preact";
import type { ComparedGame, ComparedGames } from "../../../generated/api";
import { link } from "../../../router";
import { number, t } from "../../../words/words";
import { reviewWithNames } from "../games";
import { Turns } from "../Log";
import "./challenge.css";

const FIGURES = {
  outcome: (game: ComparedGame) => game.outcome,
  turns: (game: ComparedGame) => number(game.turns),
  hits: ({ hits, guesses }: ComparedGame) => t("challenge.hits", { hits, guesses }),
  coach: (game: ComparedGame) => t(game.helped ? "challenge.helped" : "challenge.unaided"),
};

interface Props {
  compared: ComparedGames;
  /** Stands between the figures and the moves. */
  children: ComponentChildren;
}

export function Comparison({ compared: { verdict, result, games }, children }: Props) {
  return (
    <div class="comparison stack" data-result={result}>
      <p class={result === "won" ? "notice good" : "notice"}>{verdict}</p>
      <table>
        <thead>
          <tr>
            <td />
            {games.map(({ name }, side) => (
              <th key={side} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((figure) => (
            <tr key={figure}>
              <th scope="row">{t(`challenge.figure.${figure}`)}</th>
              {games.map((game, side) => (
                <td key={side}>{FIGURES[figure](game)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {children}
      <div class="compared-games">
        {games.map(({ record, seats, resigned, log }, side) => (
          <div key={side} class="card stack">
            <a
              class="button"
              href={side === 0 ? link("review", record) : reviewWithNames(record, seats, resigned)}
            >
              {t(side === 0 ? "challenge.review.own" : "challenge.review.other")}
            </a>
            <Turns lines={log} seats={seats} />
          </div>
        ))}
      </div>
    </div>
  );
}
