/** `#/turn/CODE`: a game by link, as far as the link or this device knows it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf, useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { OpenedLink } from "../../../generated/api";
import { link, type PageProps } from "../../../router";
import { type Game, settings } from "../../../store";
import { ended } from "../../../store/games";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Refused } from "../../../ui/Say";
import { useTitle } from "../../../ui/title";
import { t } from "../../../words/words";
import { GameTable } from "../GameTable";
import { knownGame, openTurn } from "./games";
import "../play.css";

/** Safari refuses more than a few changes to the history a second. */
const ADDRESS_PAUSE_MS = 300;

/**
 * The address follows the game. So a reload, or "open in browser" from within a chat app, goes on
 * from here even where nothing can be stored.
 */
function Following({ game }: { game: Game }) {
  const code = useReply("friend.link", { save: game.save }).reply?.code;
  const written = useRef(location.hash);
  useEffect(() => {
    if (!code) return;
    const timer = setTimeout(() => {
      if (location.hash !== written.current) return;
      // Not through the router, which would open the link anew.
      history.replaceState(history.state, "", link("turn", code));
      written.current = location.hash;
    }, ADDRESS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [code]);
  return <GameTable game={game} />;
}

/** For many this is the first they see of the site, for as long as Python takes to download. */
function Arriving() {
  return (
    <div class="page">
      <h1>{t("friend.title")}</h1>
      <Waiting text={t("play.laying")} />
      {!settings.value.welcomed && <p>{t("rules.aim.text")}</p>}
    </div>
  );
}

function Contradiction({ known, onFollow }: { known: OpenedLink; onFollow: () => void }) {
  const mayFollow = !ended.value.includes(known.id);
  return (
    <div class="page">
      <h1>{t("friend.contradicts.title")}</h1>
      <Refused reason={t("friend.contradicts")} />
      {mayFollow && <p>{t("friend.contradicts.choose")}</p>}
      <div class="cluster">
        <a class="button primary" data-primary href={link("turn", known.code)}>
          {t("friend.contradicts.keep")}
        </a>
        {mayFollow && (
          <button type="button" class="button" onClick={onFollow}>
            {t("friend.contradicts.follow")}
          </button>
        )}
      </div>
    </div>
  );
}

export default function TurnPage({ path }: PageProps) {
  useTitle(t("friend.title"));
  const code = path.join("/");
  // Reading the link alone says which game it is of, and stores nothing.
  const read = useReply("friend.open", { code, known: null, follow: false, seed: 0 });
  const id = read.reply?.id;
  const [state, setState] = useState<{ path?: string[]; opened?: OpenedLink; error?: string }>({});
  const open = (follow: boolean) => {
    if (!id) return;
    openTurn(id, code, follow).then(
      (opened) => setState({ path, opened }),
      (refusal) => setState({ path, error: reasonOf(refusal) }),
    );
  };
  useEffect(() => open(false), [id, path]);

  const { opened, error = read.error } = state.path === path ? state : {};
  if (error) return <DeadEnd reason={error} />;
  if (!opened) return <Arriving />;
  if (opened.standing === "contradicts") {
    return <Contradiction known={opened} onFollow={() => open(true)} />;
  }
  const game = knownGame(opened.id);
  if (game && !game.removed) return <Following game={game} />;
  return (
    <DeadEnd title={t("friend.title")} reason={t("friend.gone")}>
      <button type="button" class="button" onClick={() => open(false)}>
        {t("friend.gone.open")}
      </button>
    </DeadEnd>
  );
}
