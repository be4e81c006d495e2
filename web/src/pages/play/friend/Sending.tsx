/** The dock of a game by link while it is another person's turn, and at the end. */

import { useState } from "preact/hooks";
import { reasonOf, useReply } from "../../../core/useReply";
import type { Ending, Screen, TurnLink } from "../../../generated/api";
import { go, link } from "../../../router";
import { SendLink } from "../../../shared/sending/SendLink";
import type { Game } from "../../../store";
import { Dialog } from "../../../ui/Dialog";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { reviewWithNames } from "../games";
import { openedByOlderLink, rematchByLink, useSeed } from "./games";
import { Score } from "./Score";
import { peopleOf } from "./TakeSeat";
import "./friend.css";

export function SendTurn({ turn, label }: { turn: TurnLink; label: string }) {
  return <SendLink label={label} text={turn.text} hash={link("turn", turn.code)} />;
}

export function Sending({ game }: { game: Game }) {
  const { reply } = useReply("friend.link", { save: game.save });
  return (
    <div class="turn-sending">{reply && <SendTurn turn={reply} label={t("friend.send")} />}</div>
  );
}

export function OlderLinkNote({ game: { id, step } }: { game: Game }) {
  const older = openedByOlderLink.value;
  return older?.id === id && older.step === step ? (
    <p class="older-link small" role="status">
      {t("friend.older")}
    </p>
  ) : null;
}

interface AfterProps {
  game: Game;
  screen: Screen;
  ending: Ending;
}

export function AfterGameByLink({ game, screen, ending }: AfterProps) {
  const { reply: turn } = useReply("friend.link", { save: game.save });
  const [state, setState] = useState<{ asksWho?: boolean; error?: string }>({});
  const seed = useSeed();
  if (!turn) return null;
  const rematch = (seat: number | null) => {
    setState({ asksWho: seat === null });
    if (seat === null) return;
    rematchByLink(game, seat, seed).then(
      (code) => go(link("turn", code)),
      (refusal) => setState({ error: reasonOf(refusal) }),
    );
  };
  return (
    <>
      <Score game={game} screen={screen} />
      {turn.to_send && (
        <div class="turn-sending">
          <SendTurn turn={turn} label={t("friend.send.end")} />
        </div>
      )}
      {state.error && <Refused reason={state.error} />}
      <div class="actions after-game">
        <button
          type="button"
          class={turn.to_send ? "button" : "button primary"}
          data-primary={!turn.to_send || undefined}
          data-focus-home={!turn.to_send || undefined}
          onClick={() => rematch(screen.viewer)}
        >
          {t("play.rematch")}
        </button>
        <a class="button" href={reviewWithNames(ending.record, screen.given, ending.resigned)}>
          {t("play.review")}
        </a>
      </div>
      {state.asksWho && (
        <Dialog title={t("friend.who")} onClose={() => setState({})}>
          <p>{t("friend.who.starts")}</p>
          {peopleOf(screen).map(({ seat, name }) => (
            <button key={seat} type="button" class="button" onClick={() => rematch(seat)}>
              {t("friend.i_am", { name })}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
