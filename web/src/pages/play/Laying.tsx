/** What stands in for the table until Python has laid it. */

import { Waiting } from "../../core/Waiting";
import { t } from "../../words/words";

export function Laying() {
  return (
    <div class="page">
      <h1>{t("app.nav.play")}</h1>
      <Waiting text={t("play.laying")} />
    </div>
  );
}
