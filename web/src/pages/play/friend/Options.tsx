/** What can be done with a game by link at any point: resend it, give it up, or remove it. */

import { useState } from "preact/hooks";
import { reasonOf, useReply } from "../../../core/useReply";
import type { Screen } from "../../../generated/api";
import { go, link, route } from "../../../router";
import type { Game } from "../../../store";
import { Confirm } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { changeGame } from "../games";
import { giveUp } from "./games";
import { Score } from "./Score";
import { SendTurn } from "./Sending";

interface Props {
  game: Game;
  screen?: Screen;
  /** Whether this is the game on the page, rather than one in a list. */
  open?: boolean;
  close: () => void;
}

export function Options({ game, screen, open = false, close }: Props) {
  const { reply: turn, error } = useReply("friend.link", { save: game.save });
  const [asking, setAsking] = useState<"resign" | "remove" | null>(null);
  const [refused, setRefused] = useState<string>();
  /** The game is then opened, since its last link must be sent. */
  const resign = () => {
    const from = route.peek();
    giveUp(game).then(
      (code) => {
        close();
        if (!open && route.peek() === from) go(link("turn", code));
      },
      (refusal) => setRefused(reasonOf(refusal)),
    );
  };
  const remove = () => {
    close();
    if (open) go(link("play", "new"));
    changeGame(game.id, { removed: true });
  };
  const reason = refused ?? error;
  return (
    <>
      {screen && <Score game={game} screen={screen} />}
      {turn && !turn.to_play && <SendTurn turn={turn} label={t("friend.send.again")} />}
      {reason && <Refused reason={reason} />}
      <div class="game-menu">
        {turn?.may_resign && (
          <button type="button" class="button" onClick={() => setAsking("resign")}>
            <Icon name="flag" />
            {t("play.resign")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setAsking("remove")}>
          <Icon name="erase" />
          {t("friend.remove")}
        </button>
      </div>
      {asking === "resign" && turn?.may_resign && (
        <Confirm
          title={t("play.resign.title")}
          text={t("friend.resign.text")}
          action={t("play.resign")}
          onConfirm={resign}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === "remove" && (
        <Confirm
          title={t("friend.remove.title")}
          text={t("friend.remove.text")}
          action={t("friend.remove")}
          onConfirm={remove}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
