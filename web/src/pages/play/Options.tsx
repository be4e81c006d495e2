/** What can be changed or done at any point of a game. */

import { useState } from "preact/hooks";
import { ask } from "../../core/requests";
import type { Screen } from "../../generated/api";
import { link } from "../../router";
import { changeSettings, closeGame, type Game, settings } from "../../store";
import { SPEEDS } from "../../store/format";
import { Check, Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Shortcuts } from "../../ui/keys";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";

interface Props {
  game: Game;
  screen: Screen;
  act: (action: string) => void;
}

export function Options({ game, screen, act }: Props) {
  const [leaving, setLeaving] = useState(false);
  const { speed, coach } = settings.value;
  const onlyBots = screen.seats.every((seat) => seat.bot);
  const way = onlyBots ? "leave" : "resign";
  const mayLeave = !screen.ending && (onlyBots || (screen.viewer !== null && !screen.watching));
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>{t("play.options")}</h2>
        <Shortcuts
          keys={[
            [`${t("play.key.B")} ${t("play.key.W")}`, t("play.keys.draw")],
            ["K", t("play.keys.keep")],
            ["P", t("play.pencil")],
            ["H", t("play.keys.hint")],
            ["N", t("play.keys.next")],
            ["Esc", t("play.keys.escape")],
          ]}
        />
      </div>
      {!onlyBots && (
        <Check checked={coach ?? true} onChange={(on) => changeSettings({ coach: on })}>
          {t("play.coach")}
        </Check>
      )}
      {screen.seats.some((seat) => seat.bot) && (
        <Choice
          small
          legend={t("play.speed")}
          options={SPEEDS.map((value) => ({ value, label: t(`play.speed.${value}`) }))}
          value={speed}
          onChange={(value) => changeSettings({ speed: value })}
        />
      )}
      <div class="cluster">
        <ShareButton
          class="small"
          label={t("play.share")}
          text={t("play.share.text")}
          hash={async () => link("play", (await ask("play.share", { save: game.save })).deal)}
        />
        {mayLeave && (
          <button type="button" class="button small" onClick={() => setLeaving(true)}>
            <Icon name="flag" />
            {t(`play.${way}`)}
          </button>
        )}
      </div>
      {leaving && mayLeave && (
        <Confirm
          title={t(`play.${way}.title`)}
          text={t(`play.${way}.text`)}
          action={t(`play.${way}`)}
          onConfirm={() => (onlyBots ? closeGame(game.id) : act("resign"))}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}
