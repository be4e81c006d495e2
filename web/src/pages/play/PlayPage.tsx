/**
 * `#/play`: the current game, or else the table to set, which is always at `#/play/new`.
 * `#/play/DEAL` and `#/play/first` deal a game.
 */

import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../core/useReply";
import { go, link, type PageProps } from "../../router";
import { currentGame } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { useTitle } from "../../ui/title";
import { language, t } from "../../words/words";
import { GameTable } from "./GameTable";
import { openDeal, startGame } from "./games";
import { Laying } from "./Laying";
import { Setup } from "./Setup";
import "./play.css";

/** Once dealt, the address becomes `#/play`, so that a reload resumes and doesn't deal again. */
function Dealing({ code }: { code: string }) {
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    let here = true;
    (code === "first" ? startGame({}) : openDeal(code)).then(
      () => here && go(link("play"), { replace: true }),
      (refusal) => setError(reasonOf(refusal)),
    );
    return () => {
      here = false;
    };
  }, [code, language.value]);
  return error ? <DeadEnd reason={error} /> : <Laying />;
}

export default function PlayPage({ path }: PageProps) {
  useTitle(t("app.nav.play"));
  const game = currentGame.value;
  const code = path.join("/");
  if (code === "new") return <Setup />;
  if (code) return <Dealing key={code} code={code} />;
  return game ? <GameTable key={game.id} game={game} /> : <Setup />;
}
