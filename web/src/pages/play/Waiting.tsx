/** What stands in for the table until Python has laid it. */

import { t } from "../../words/words";

export function Waiting() {
  return (
    <div class="page">
      <h1>{t("app.nav.play")}</h1>
      <p class="soft">{t("play.laying")}</p>
    </div>
  );
}
