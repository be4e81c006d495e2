/** Moves in order of their chance of winning, each with that chance as a bar. */

import type { RankedMove } from "../generated/api";
import { percent, t } from "../words/words";
import "./ranked-moves.css";

function details({ hit, bluff, played }: RankedMove): string {
  const chance = hit !== null && !bluff && t("ranked.hit", { chance: percent(hit) });
  return [played && t("ranked.played"), bluff && t("ranked.bluff"), chance]
    .filter(Boolean)
    .join(" · ");
}

export function RankedMoves({ moves }: { moves: RankedMove[] }) {
  return (
    <>
      <ol class="ranked-moves">
        {moves.map((move) => (
          <li
            key={move.text}
            class={move.fine ? "fine" : undefined}
            aria-current={move.played || undefined}
            style={{ "--share": String(move.winning) }}
          >
            <span>
              {move.text} <small class="soft">{details(move)}</small>
            </span>
            <b>
              {move.fine && (
                <span role="img" aria-label={t("ranked.fine")}>
                  ✓{" "}
                </span>
              )}
              {percent(move.winning)}
            </b>
          </li>
        ))}
      </ol>
      <p class="small soft">{t("ranked.about")}</p>
    </>
  );
}
