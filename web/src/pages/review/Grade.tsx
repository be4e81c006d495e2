/** A grade as a label, told apart by its sign as well as its colour. */

import type { GradedMove } from "../../generated/api";
import { t } from "../../words/words";

const SIGNS = { best: "★", good: "✓", inaccurate: "?!", mistake: "?", blunder: "??" };

export function Grade({ grade }: Pick<GradedMove, "grade">) {
  return (
    <b class={`rating ${grade}`}>
      <i aria-hidden="true">{SIGNS[grade]}</i>
      {t(`review.grade.${grade}`)}
    </b>
  );
}
