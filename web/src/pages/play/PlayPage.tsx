/**
 * `#/play`: the current game, or else the table to set, which is always at `#/play/new`.
 * `#/play/DEAL`, `#/play/DEAL/RESULT` and `#/play/first` deal a game, and `#/play/friend` sets up
 * one by link.
 */

import { useEffect, useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf } from "../../core/useReply";
import { go, link, type PageProps } from "../../router";
import { currentGame, type FinishedGame } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { useTitle } from "../../ui/title";
import { language, t } from "../../words/words";
import { PlayedBefore, playedBefore } from "./challenge/PlayedBefore";
import { FriendSetup } from "./friend/FriendSetup";
import { GameTable } from "./GameTable";
import { OPENING, openDeal, startGame } from "./games";
import { Laying } from "./Laying";
import { Setup } from "./Setup";
import "./play.css";

/** Once dealt, the address becomes `#/play`, so that a reload resumes and doesn't deal again. */
function Dealing({ path }: PageProps) {
  const [deal = "", ...result] = path;
  const challenge = result.length > 0 ? path.join("/") : null;
  const [state, setState] = useState<{ error?: string; played?: FinishedGame }>({});
  const [again, setAgain] = useState(false);
  useEffect(() => {
    let here = true;
    const open = async () => {
      // A damaged result is refused before anything is stored.
      if (challenge) await ask("challenge.read", { challenge }, OPENING);
      const played = challenge && !again && (await playedBefore(deal));
      if (played) return setState({ played });
      await (deal === "first" ? startGame({}) : openDeal(deal, challenge));
      if (here) go(link("play"), { replace: true });
    };
    open().catch((refusal) => setState({ error: reasonOf(refusal) }));
    return () => {
      here = false;
    };
  }, [again, language.value]);
  if (state.error) return <DeadEnd reason={state.error} />;
  if (!(state.played && challenge) || again) return <Laying />;
  return <PlayedBefore game={state.played} challenge={challenge} onPlay={() => setAgain(true)} />;
}

export default function PlayPage({ path }: PageProps) {
  useTitle(t("app.nav.play"));
  const game = currentGame.value;
  const code = path.join("/");
  if (code === "new") return <Setup />;
  if (code === "friend") return <FriendSetup />;
  if (code) return <Dealing key={code} path={path} />;
  return game ? <GameTable key={game.id} game={game} /> : <Setup />;
}
