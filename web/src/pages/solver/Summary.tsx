/** What the position comes to, in a sentence: the best guess, or the tiles that clash. */

import { placeName, spokenValue } from "../../board/Tile";
import type { Solution } from "../../generated/api";
import { link } from "../../router";
import { Say } from "../../ui/Say";
import { ShareButton } from "../../ui/Share";
import { percent, t } from "../../words/words";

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

export function Summary({ solution, prove }: { solution?: Solution; prove: (at: string) => void }) {
  if (!solution) {
    return (
      <>
        <p class="say">{t("solver.empty")}</p>
        <div class="actions">
          <a class="button" href={link("solver", EXAMPLE)}>
            {t("solver.example")}
          </a>
        </div>
      </>
    );
  }
  const [best] = solution.best;
  const provable = solution.clash?.steps.length ? "clash" : best?.chance === 1 && best.at;
  return (
    <>
      <Say text={sentence(solution)} />
      <p class="say soft">{t("solver.pick")}</p>
      <div class="actions">
        {provable && (
          <button type="button" class="button small primary" onClick={() => prove(provable)}>
            {t("solver.why")}
          </button>
        )}
        {solution.puzzle && (
          <ShareButton
            class="small"
            label={t("solver.share.puzzle")}
            text={`${t("app.name")} · ${t("puzzles.task.crack")}`}
            hash={link("puzzle", "crack", solution.position)}
          />
        )}
      </div>
    </>
  );
}
