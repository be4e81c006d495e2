/** The settings page: preferences, the player's data, playing offline, and who made this. */

import { languageNames } from "../../generated/catalogues";
import { offlineCopy } from "../../offline/updates";
import { singleFileUrl } from "../../release/address";
import { changeSettings, settings } from "../../store";
import { SPEEDS, THEMES } from "../../store/format";
import { Check, Choice } from "../../ui/Choice";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { About } from "./About";
import { Progress } from "./Progress";
import "./settings.css";

function Look() {
  const { language, theme } = settings.value;
  const languages = Object.entries(languageNames).map(([value, name]) => ({
    value,
    label: <span lang={value}>{name}</span>,
  }));
  return (
    <section class="card">
      <h2>{t("settings.look")}</h2>
      <Choice<string | null>
        legend={t("app.language")}
        options={[{ value: null, label: t("settings.automatic") }, ...languages]}
        value={language}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        legend={t("settings.theme")}
        options={THEMES.map((value) => ({
          value,
          label: t(value === "system" ? "settings.automatic" : `settings.theme.${value}`),
        }))}
        value={theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <p class="soft small">{t("settings.automatic.about")}</p>
    </section>
  );
}

function Playing() {
  const { speed, coach, shortcuts, sound } = settings.value;
  return (
    <section class="card">
      <h2>{t("settings.playing")}</h2>
      <Choice
        legend={t("play.speed")}
        options={SPEEDS.map((value) => ({ value, label: t(`play.speed.${value}`) }))}
        value={speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <div class="stack">
        <Choice<boolean | null>
          legend={t("settings.coach")}
          options={[
            { value: null, label: t("settings.coach.first") },
            { value: true, label: t("settings.coach.on") },
            { value: false, label: t("settings.coach.off") },
          ]}
          value={coach}
          onChange={(coach) => changeSettings({ coach })}
        />
        <p class="soft small">{t("settings.coach.about")}</p>
      </div>
      <div>
        <Check checked={sound} onChange={(sound) => changeSettings({ sound })}>
          {t("settings.sound")}
        </Check>
        <p class="soft small">{t("settings.sound.about")}</p>
      </div>
      <div>
        <Check checked={shortcuts} onChange={(shortcuts) => changeSettings({ shortcuts })}>
          {t("settings.shortcuts")}
        </Check>
        <p class="soft small">{t("settings.shortcuts.about")}</p>
      </div>
    </section>
  );
}

function Offline() {
  return (
    <section class="card">
      <h2>{t("settings.offline")}</h2>
      <p role="status" class={offlineCopy.value === "ready" ? "notice good" : undefined}>
        {t(`settings.offline.${offlineCopy.value}`)}
      </p>
      {singleFileUrl && (
        <>
          <p>{t("settings.file.about")}</p>
          <div class="cluster">
            <a class="button" href={singleFileUrl} download="davinci.html">
              {t("settings.file.download")}
            </a>
          </div>
        </>
      )}
    </section>
  );
}

export default function SettingsPage() {
  useTitle(t("app.nav.settings"));
  return (
    <div class="page settings">
      <h1>{t("app.nav.settings")}</h1>
      <Look />
      <Playing />
      <Progress />
      <Offline />
      <About />
    </div>
  );
}
