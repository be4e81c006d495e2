/** A verdict as a label, told apart by its sign as well as its colour. */

import type { RatedMoveData } from "../../generated/api";
import { t } from "../../words/words";

const SIGNS = { best: "★", good: "✓", inaccurate: "?", impossible: "×", missed: "!" };

export function isMistake({ verdict }: RatedMoveData): boolean {
  return verdict !== "best" && verdict !== "good";
}

export function Verdict({ verdict }: Pick<RatedMoveData, "verdict">) {
  return (
    <b class={`judged ${verdict}`}>
      <i aria-hidden="true">{SIGNS[verdict]}</i>
      {t(`review.verdict.${verdict}`)}
    </b>
  );
}
