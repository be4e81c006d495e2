/** The rules that every puzzle shares, on the screen and on paper. */

import { t } from "../../words/words";

export function RuleList({ jokers }: { jokers: boolean }) {
  return (
    <ul class="puzzle-rules">
      <li>{t("puzzles.rule.order")}</li>
      <li>{t("puzzles.rule.once")}</li>
      <li>{t("puzzles.rule.miss")}</li>
      {jokers && <li>{t("puzzles.rule.jokers")}</li>}
    </ul>
  );
}
