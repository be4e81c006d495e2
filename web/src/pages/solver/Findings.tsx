/** Beside the table: every hidden tile's chances, and how the solver is used. */

import type { ComponentChildren } from "preact";
import { Bars } from "../../board/Bars";
import { placeName, spokenValue } from "../../board/Tile";
import type { Solution, SolverAdvice } from "../../generated/api";
import { link } from "../../router";
import { RankedMoves } from "../../shared/RankedMoves";
import { t } from "../../words/words";

const RECORD =
  "B2 W3 B7 W10 / W? B? W? B?; draw W8; guess b1 0 miss; show 4 W8; draw B?; guess a1 0 miss; show 1 B1; draw B9; guess b5 11 hit";

const NOTATION = [
  ["B7 W0", "tile"],
  ["W?", "hidden"],
  ["W?~4~5", "misses"],
  ["B-", "joker"],
  ["/", "row"],
] as const;

const EVENTS = [
  ["draw W8; draw B?", "draw"],
  ["guess b3 7 hit; guess b3 7 miss", "guess"],
  ["keep 2", "keep"],
  ["show 4 W8", "show"],
  ["stop; reveal a2 W3", "empty"],
] as const;

interface Props {
  solution?: Solution;
  prove: (at: string) => void;
}

function Chances({ solution: { chances, best }, prove }: Required<Props>) {
  return (
    <section class="card stack">
      <h2>{t("solver.chances")}</h2>
      <ul class="solver-chances">
        {Object.entries(chances).map(([at, own]) => (
          <li key={at}>
            <h3>{placeName(at)}</h3>
            {own.length === 1 && own[0] ? (
              <p class="card-head small">
                {t("solver.say.certain", { value: spokenValue(own[0].value) })}
                <button type="button" class="button" onClick={() => prove(at)}>
                  {t("solver.why")}
                </button>
              </p>
            ) : (
              <Bars chances={own} marked={best.find((guess) => guess.at === at)?.value} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Findings({
  solution,
  advice,
  prove,
  keysButton,
}: Props & { advice?: SolverAdvice; keysButton: ComponentChildren }) {
  return (
    <>
      {advice && advice.moves.length > 0 && (
        <section class="card stack">
          <h2>{t("solver.moves")}</h2>
          <RankedMoves moves={advice.moves} />
        </section>
      )}
      {solution && solution.best.length > 0 && <Chances solution={solution} prove={prove} />}
      <section class="card stack small">
        <div class="card-head">
          <h2>{t("solver.help")}</h2>
          {keysButton}
        </div>
        <p>{t("solver.help.rows")}</p>
        <ul class="solver-steps">
          {(["draw", "guess", "place", "other"] as const).map((step) => (
            <li key={step}>{t(`solver.help.turn.${step}`)}</li>
          ))}
        </ul>
        <p>{t("solver.help.typing")}</p>
        <dl class="shortcuts">
          {NOTATION.map(([text, means]) => [
            <dt key={text}>
              <code translate={false}>{text}</code>
            </dt>,
            <dd key={means}>{t(`solver.help.${means}`)}</dd>,
          ])}
        </dl>
        <p>
          {t("solver.help.record")}{" "}
          <a href={link("solver", RECORD)}>{t("solver.example.record")}</a>
        </p>
        <dl class="solver-events">
          {EVENTS.map(([text, means]) => [
            <dt key={text}>
              <code translate={false}>{text}</code>
            </dt>,
            <dd key={means}>{t(`solver.help.event.${means}`)}</dd>,
          ])}
        </dl>
      </section>
    </>
  );
}
