/** The controls while bots move or a turn is replayed: pause them, step on, or skip to the end. */

import type { Screen } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import type { Match } from "./useMatch";

export function Watching({ screen, match }: { screen: Screen; match: Match }) {
  const { act, pace, setPace } = match;
  const pause = () => setPace(pace === "paused" ? "beat" : "paused");
  useKeys({ n: () => act("on") });
  return (
    <div class="actions">
      <button type="button" class="button" aria-pressed={pace === "paused"} onClick={pause}>
        <Icon name="pause" />
        {t("play.pause")}
      </button>
      <button type="button" class="button" data-primary onClick={() => act("on")}>
        {t("play.next")}
        <Icon name="right" />
      </button>
      {screen.replaying ? (
        <button type="button" class="button" data-focus-home onClick={() => act("skip")}>
          {t("friend.skip")}
        </button>
      ) : (
        screen.watching && (
          <button type="button" class="button primary" onClick={() => setPace("skip")}>
            {t("play.skip")}
          </button>
        )
      )}
    </div>
  );
}
