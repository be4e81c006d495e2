/** Beside the table: every hidden tile's chances, the options, and how to type a position. */

import { Bars } from "../../board/Bars";
import { placeName, spokenValue } from "../../board/Tile";
import type { Solution } from "../../generated/api";
import { link } from "../../router";
import { Check } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Shortcuts } from "../../ui/keys";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

const NOTATION = [
  ["B7 W0", "tile"],
  ["W?", "hidden"],
  ["W?~4~5", "misses"],
  ["B-", "joker"],
  ["/", "row"],
] as const;

interface Props {
  solution?: Solution;
  edit: Solving["edit"];
  prove: (at: string) => void;
}

function Chances({ solution: { chances, best }, prove }: Omit<Required<Props>, "edit">) {
  const show = (at: string) => {
    prove(at);
    document.querySelector(".stage-table")?.scrollIntoView({ block: "nearest" });
  };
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
                <button type="button" class="button small" onClick={() => show(at)}>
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

export function Findings({ solution, edit, prove }: Props) {
  return (
    <>
      {solution && (
        <div class="cluster">
          <Check checked={solution.jokers} onChange={() => edit({ edit: "jokers" })}>
            {t("solver.jokers")}
          </Check>
          <ShareButton
            class="small"
            label={t("solver.share")}
            text={`${t("app.name")} · ${t("app.nav.solver")}`}
            hash={link("solver", solution.position)}
          />
          <a class="button small" href={link("solver")}>
            <Icon name="restart" />
            {t("solver.clear")}
          </a>
        </div>
      )}
      {solution && solution.best.length > 0 && <Chances solution={solution} prove={prove} />}
      <section class="card stack small">
        <div class="card-head">
          <h2>{t("solver.help")}</h2>
          <Shortcuts
            keys={[
              ["Backspace", t("solver.remove")],
              ["Esc", t("play.keys.escape")],
            ]}
          />
        </div>
        <p>{t("solver.help.rows")}</p>
        <dl class="shortcuts">
          {NOTATION.map(([text, means]) => [
            <dt key={text}>
              <code>{text}</code>
            </dt>,
            <dd key={means}>{t(`solver.help.${means}`)}</dd>,
          ])}
        </dl>
      </section>
    </>
  );
}
