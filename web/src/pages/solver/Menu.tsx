/** The solver's menu: typing, jokers, sharing, and starting afresh. */

import { Sheet } from "../../board/Bar";
import { link } from "../../router";
import { Check } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

export function Menu({ solving, onType }: { solving: Solving; onType: () => void }) {
  const { position, solution, refused, edit, clear } = solving;
  const closing = (close: () => void, act: () => void) => () => {
    close();
    act();
  };
  return (
    <Sheet icon="more" label={t("solver.menu")}>
      {(close) => (
        <>
          <button type="button" class="button" onClick={closing(close, onType)}>
            <Icon name="keyboard" />
            {t("solver.text")}
          </button>
          {position && (
            <>
              <Check checked={position.jokers} onChange={() => edit({ edit: "jokers" })}>
                {t("solver.jokers")}
              </Check>
              {refused && <Refused reason={refused} />}
              <ShareButton
                label={t("solver.share")}
                text={`${t("app.name")} · ${t("app.nav.solver")}`}
                hash={link("solver", position.text)}
              />
              {solution?.puzzle && (
                <ShareButton
                  label={t("solver.share.puzzle")}
                  text={t("solver.share.puzzle.text")}
                  hash={link("puzzle", "crack", position.text)}
                />
              )}
              <button type="button" class="button" onClick={closing(close, clear)}>
                <Icon name="restart" />
                {t("solver.clear")}
              </button>
            </>
          )}
        </>
      )}
    </Sheet>
  );
}
