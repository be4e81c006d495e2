/** The rules of a mystery, in short. */

import { link } from "../../../router";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";

export function HowItWorks() {
  return (
    <>
      <ul class="puzzle-rules">
        <li>{t("puzzles.rule.order")}</li>
        <li>{t("puzzles.rule.once")}</li>
        <li>{t("mysteries.rule.numbers")}</li>
        <li>{t("mysteries.rule.rows")}</li>
        <li>{t("mysteries.rule.knew")}</li>
      </ul>
      <p>{t("mysteries.rule.tools")}</p>
      <p>
        <a class="button small" href={link("daily", "first")}>
          <Icon name="learn" />
          {t("mysteries.replay_first")}
        </a>
      </p>
    </>
  );
}
