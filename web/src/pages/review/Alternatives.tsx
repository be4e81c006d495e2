/** At the move on show: the moves that could have been made, and trying another from there. */

import { useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf } from "../../core/useReply";
import type { Frame, MoveRequest } from "../../generated/api";
import { go, link, route } from "../../router";
import { dealGame } from "../../shared/dealing";
import { RankedMoves } from "../../shared/RankedMoves";
import { Icon } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";

export function Alternatives({ frame, at }: { frame?: Frame; at: MoveRequest }) {
  const [error, setError] = useState<string>();
  const playOn = async () => {
    // The player has seen the hidden tiles, so the game is helped as well as unrated.
    await dealGame((seed) => ask("review.play_on", { ...at, seed }, { purpose: "play on" }), {
      origin: "review",
      helped: true,
      guided: false,
    });
    if (route.peek().page === "review") go(link("play"));
  };
  return (
    <>
      <div class="review-try">
        <button
          type="button"
          class="button small"
          onClick={() => playOn().catch((refusal) => setError(reasonOf(refusal)))}
        >
          <Icon name="play" />
          {t("review.play_on")}
        </button>
        {frame && (
          <a class="button small" href={link("solver", frame.before)}>
            {t("app.nav.solver")}
          </a>
        )}
      </div>
      {error && <Refused reason={error} />}
      {frame?.comment ? (
        <RankedMoves moves={frame.comment.moves} />
      ) : (
        frame && <p class="soft">{t(frame.step ? "review.forced" : "review.no_move")}</p>
      )}
      <p class="small soft">{t("review.play_on.about")}</p>
    </>
  );
}
