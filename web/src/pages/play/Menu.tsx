/** The game's bar: the coach's switch, and a menu with all else that can be done at any point. */

import { useState } from "preact/hooks";
import { BarButton, Sheet } from "../../board/Bar";
import { ask } from "../../core/requests";
import type { ActRequest, Screen } from "../../generated/api";
import { go, link } from "../../router";
import { Rules } from "../../shared/Rules";
import { SoundSwitch } from "../../shared/sounds/SoundSwitch";
import { changeSettings, closeGame, type Game, settings } from "../../store";
import { SPEEDS } from "../../store/format";
import { ended } from "../../store/games";
import { Choice } from "../../ui/Choice";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Shortcuts } from "../../ui/keys";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { gamesByLink } from "./friend/games";
import { Options } from "./friend/Options";
import { GameList, GamesUnderWay } from "./GamesUnderWay";
import { hasOwnBot } from "./games";

interface Props {
  game: Game;
  screen: Screen;
  act: (action: ActRequest["action"]) => void;
}

function Menu({ game, screen, act, close }: Props & { close: () => void }) {
  const [asking, setAsking] = useState<"rules" | "leave" | null>(null);
  const people = screen.seats.filter((seat) => !seat.bot).length;
  const way = people === 0 ? "leave" : "resign";
  const byLink = game.origin === "link";
  const seated = people === 0 || (screen.viewer !== null && !screen.watching);
  const mayLeave = seated && !screen.ending && !byLink;
  const leave = () => {
    close();
    if (people > 0) return act("resign");
    void closeGame(game.id);
    go(link("play", "new"));
  };
  const leaveSeat = () => {
    close();
    act({ sit: null });
  };
  return (
    <>
      <div class="game-menu">
        <SoundSwitch />
        <button type="button" class="button" onClick={() => setAsking("rules")}>
          <Icon name="learn" />
          {t("rules.title")}
        </button>
        {people < 2 && !hasOwnBot(screen) && (
          <ShareButton
            label={t("play.share")}
            text={t("play.share.text")}
            hash={async () => link("play", (await ask("play.share", { save: game.save })).deal)}
          />
        )}
        {byLink ? (
          !screen.ending && (
            <button type="button" class="button" onClick={leaveSeat}>
              <Icon name="lock" />
              {t("friend.change_seat")}
            </button>
          )
        ) : (
          <a class="button" href={link("play", "friend")}>
            {t("friend.title")}
          </a>
        )}
        <a class="button" href={link("play", "new")}>
          <Icon name="plus" />
          {t("play.new_game")}
        </a>
        {mayLeave && (
          <button type="button" class="button" onClick={() => setAsking("leave")}>
            <Icon name="flag" />
            {t(`play.${way}`)}
          </button>
        )}
      </div>
      {byLink && <Options game={game} screen={screen} open close={close} />}
      {(byLink || people < screen.seats.length) && (
        <Choice
          legend={t(byLink ? "friend.speed" : "play.speed")}
          options={SPEEDS.map((value) => ({ value, label: t(`play.speed.${value}`) }))}
          value={settings.value.speed}
          onChange={(speed) => changeSettings({ speed })}
        />
      )}
      <GamesUnderWay except={game} />
      {asking === "rules" && (
        <Dialog wide title={t("rules.title")} onClose={() => setAsking(null)}>
          <Rules />
        </Dialog>
      )}
      {asking === "leave" && mayLeave && (
        <Confirm
          title={t(`play.${way}.title`)}
          text={t(people > 1 ? "play.resign.text.shared" : `play.${way}.text`)}
          action={t(`play.${way}`)}
          onConfirm={leave}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

export function GameBar(props: Props) {
  const coach = settings.value.coach ?? true;
  return (
    <>
      {!props.screen.watching && !props.screen.ending && (
        <BarButton
          icon="hint"
          label={t("coach.name")}
          pressed={coach}
          onClick={() => changeSettings({ coach: !coach })}
        />
      )}
      {gamesByLink.value.some(({ id }) => id !== props.game.id && !ended.value.includes(id)) && (
        <span class="other-games">
          <Sheet icon="play" label={t("friend.games")} title={t("play.games.other")}>
            <GameList except={props.game} />
          </Sheet>
        </span>
      )}
      <Sheet icon="settings" label={t("play.menu")} title={t("play.options")}>
        {(close) => <Menu {...props} close={close} />}
      </Sheet>
      <span class="game-keys">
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
      </span>
    </>
  );
}
