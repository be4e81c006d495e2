/** The offer of a guided first game, until it is taken or skipped. */

import { link } from "../router";
import { changeSettings, settings } from "../store";
import { IconButton } from "../ui/Icon";
import { Portrait } from "../ui/Portrait";
import { t } from "../words/words";

export function Welcome() {
  if (settings.value.welcomed) return null;
  return (
    <aside class="welcome" aria-label={t("app.welcome.title")}>
      <Portrait bot="novice" />
      <p>
        <strong>{t("app.welcome.title")}</strong>
        <span>{t("app.welcome")}</span>
      </p>
      <a class="button small primary" href={link("play", "first")}>
        {t("app.welcome.play")}
      </a>
      <IconButton
        icon="close"
        label={t("app.welcome.skip")}
        onClick={() => changeSettings({ welcomed: true })}
      />
    </aside>
  );
}
