/** Switches sound and vibration while playing. It is the same setting as on the settings page. */

import { changeSettings, settings } from "../../store";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

export function SoundSwitch({ class: look = "" }: { class?: string }) {
  const { sound } = settings.value;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-pressed={sound}
      onClick={() => changeSettings({ sound: !sound })}
    >
      <Icon name={sound ? "sound" : "silent"} />
      <span class={look.includes("bare") ? "spoken" : undefined}>{t("app.sound")}</span>
    </button>
  );
}
