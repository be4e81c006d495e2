/** How a puzzle works, beside the board, with the keyboard's shortcuts. */

import { JOKER } from "../../board/Tile";
import type { PuzzleData } from "../../generated/api";
import { Shortcuts } from "../../ui/keys";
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

export function Rules({ puzzle: { kind, values } }: { puzzle: PuzzleData }) {
  const keys: [string, string][] = [
    ["P", t("puzzles.keys.pencil")],
    ["Backspace", t("puzzles.erase")],
    ["U", t("puzzles.undo")],
    ["H", t("puzzles.keys.hint")],
    ["N B", t("puzzles.keys.steps")],
    ["C", t("puzzles.keys.hand_in")],
    ["Esc", t("puzzles.keys.escape")],
  ];
  return (
    <section class="card stack small">
      <div class="card-head">
        <h2>{t("puzzles.rules")}</h2>
        <Shortcuts keys={keys.filter(([key]) => key !== "C" || kind === "crack")} />
      </div>
      <p>
        <strong>{t(`puzzles.task.${kind}`)}</strong> {t(`puzzles.about.${kind}`)}
      </p>
      <RuleList jokers={values.includes(JOKER)} />
      <p>{t("puzzles.faded")}</p>
    </section>
  );
}
