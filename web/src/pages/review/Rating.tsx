/** A rating as a label, told apart by its sign as well as its colour. */

import type { RatedMoveData } from "../../generated/api";
import { t } from "../../words/words";

const SIGNS = { best: "★", good: "✓", inaccurate: "?", impossible: "×", missed: "!" };

export function isMistake({ rating }: RatedMoveData): boolean {
  return rating !== "best" && rating !== "good";
}

export function Rating({ rating }: Pick<RatedMoveData, "rating">) {
  return (
    <b class={`rating ${rating}`}>
      <i aria-hidden="true">{SIGNS[rating]}</i>
      {t(`review.rating.${rating}`)}
    </b>
  );
}
