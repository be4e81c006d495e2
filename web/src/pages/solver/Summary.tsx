/** The dock while no tile is chosen: the likeliest guess, the advice or the clash, and the moves of a turn. */

import { placeName, spokenValue } from "../../board/Tile";
import { Waiting } from "../../core/Waiting";
import type { Solution, SolverAdvice } from "../../generated/api";
import { ROW_LETTERS } from "../../generated/constants";
import { link } from "../../router";
import { Tool } from "../../ui/Icon";
import { Say } from "../../ui/Say";
import { percent, t } from "../../words/words";
import { AddTile } from "./AddTile";
import type { Solving } from "./usePosition";

const EXAMPLE = "W? B? B4 W? B9 / W0 B2 B6 W6 / W10";

function sentence({ arrangements, best: [best], clash }: Solution): string {
  if (clash) return `${t("solver.impossible")} ${clash.text}`;
  if (!best) return t("solver.nothing_hidden");
  const guess = {
    place: placeName(best.at),
    value: spokenValue(best.value),
    chance: percent(best.chance),
  };
  const ways = t("solver.ways", { count: arrangements });
  return `${ways} ${t(best.chance === 1 ? "solver.best.certain" : "solver.best", guess)}`;
}

interface Props extends Pick<Solving, "position" | "solution" | "waiting" | "edit"> {
  advice?: SolverAdvice;
  prove: (at: string) => void;
}

const firstOf = (row: number) => `${ROW_LETTERS[row]}1`;

/** What became of the best guess, and putting the drawn tile away: one tap each. */
function Turn({ position, solution, edit, prove }: Props) {
  const best = solution?.best[0];
  const guess = best && { at: best.at, value: best.value };
  const provable = solution?.clash?.steps.length ? "clash" : best?.chance === 1 && best.at;
  const ownRows = position?.ownRows ?? [];
  return (
    <div class="actions">
      {provable && <Tool icon="hint" label={t("solver.why")} onClick={() => prove(provable)} />}
      {guess && (
        <Tool
          icon="check"
          label={t("solver.hit")}
          onClick={() => edit({ edit: "value", ...guess })}
        />
      )}
      {guess && !provable && (
        <Tool
          icon="miss"
          label={t("solver.missed")}
          onClick={() => edit({ edit: "miss", ...guess })}
        />
      )}
      {ownRows.map((row) => (
        <Tool
          key={row}
          icon="play"
          label={
            ownRows.length > 1 ? t("solver.place.row", { number: row + 1 }) : t("solver.place")
          }
          onClick={() => edit({ edit: "place", at: firstOf(row) })}
        />
      ))}
    </div>
  );
}

export function Summary({ onAddMove, ...props }: Props & { onAddMove: () => void }) {
  const { position, solution, advice, waiting, edit } = props;
  // A tap would turn the record into a bare position, which loses what the advice rests on.
  if (solution?.game === "record" && !solution.clash) {
    return (
      <>
        {advice ? <Say text={advice.text} /> : <Waiting />}
        <div class="actions">
          {!advice?.over && (
            <button type="button" class="button" onClick={onAddMove}>
              {t("solver.record.go_on")}
            </button>
          )}
          {advice?.full && (
            <a class="button" href={link("review", solution.position.text)}>
              {t("play.review")}
            </a>
          )}
        </div>
      </>
    );
  }
  const rows = position?.rows.length ?? 0;
  return (
    <>
      {solution ? (
        <Say text={sentence(solution)} />
      ) : waiting ? (
        <Waiting />
      ) : (
        !position && <p class="say">{t("solver.empty")}</p>
      )}
      {solution && advice && <Say text={advice.text} />}
      {position ? (
        <Turn {...props} />
      ) : (
        <div class="actions">
          <a class="button" href={link("solver", EXAMPLE)}>
            {t("solver.example")}
          </a>
        </div>
      )}
      {rows < ROW_LETTERS.length && (
        <div class="actions solver-line solver-new">
          <p class="say soft">{t(position ? "solver.new_row" : "solver.first_row")}</p>
          <AddTile
            where="new_row"
            onAdd={(colour) => edit({ edit: "append", at: firstOf(rows), colour })}
          />
        </div>
      )}
    </>
  );
}
