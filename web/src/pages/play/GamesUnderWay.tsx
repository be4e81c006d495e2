/** The games that can go on, on this device and by link, each with its players and whose move it is. */

import { useState } from "preact/hooks";
import { useReply } from "../../core/useReply";
import type { Screen } from "../../generated/api";
import { link } from "../../router";
import { type Game, gamesUnderWay } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { language, list, t } from "../../words/words";
import { gamesByLink } from "./friend/games";
import { Options } from "./friend/Options";
import { resumeGame } from "./games";
import { title } from "./prompt";
import "./games-under-way.css";

function namesOf(screen: Screen | undefined): string {
  return screen ? list(screen.seats.map(({ name }) => name)) : t("play.games.one");
}

function Summary({ game, screen, status }: { game: Game; screen?: Screen; status?: string }) {
  const date = new Date(game.started).toLocaleString(language.value, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <>
      <div class="game-faces">
        {screen?.seats.map(({ bot }, seat) => (
          <Portrait key={seat} bot={bot} />
        ))}
      </div>
      <span>
        {namesOf(screen)} <em>{status}</em>{" "}
        <small>
          {t(game.origin === "link" ? "friend.since" : "play.games.started", { date })}
          {screen && `, ${t("play.games.moves", { count: screen.log.length })}`}
        </small>
      </span>
    </>
  );
}

function Entry({ game }: { game: Game }) {
  const { reply } = useReply("play.look", { save: game.save, holder: null });
  return (
    <li>
      <a class="button" href={link("play")} onClick={() => resumeGame(game.id)}>
        <Summary game={game} screen={reply} status={reply && title(reply)} />
      </a>
    </li>
  );
}

function EntryByLink({ game }: { game: Game }) {
  const { latest: screen } = useReply("play.look", { save: game.save, holder: null });
  const { latest: turn } = useReply("friend.link", { save: game.save });
  const [showsOptions, setShowsOptions] = useState(false);
  const close = () => setShowsOptions(false);
  return (
    <li class={turn?.to_play ? "to-play" : undefined}>
      <a class="button" href={turn && link("turn", turn.code)}>
        <Summary game={game} screen={screen} status={turn?.status} />
      </a>
      <IconButton
        icon="more"
        label={t("friend.options", { names: namesOf(screen) })}
        onClick={() => setShowsOptions(true)}
      />
      {showsOptions && (
        <Dialog title={namesOf(screen)} onClose={close}>
          <p>{turn?.status}</p>
          <Options game={game} screen={screen} close={close} />
        </Dialog>
      )}
    </li>
  );
}

export function otherGames(except?: Game): Game[] {
  return gamesUnderWay.value.filter(({ id }) => id !== except?.id);
}

function otherGamesByLink(except?: Game): Game[] {
  return gamesByLink.value.filter(({ id }) => id !== except?.id);
}

export function GameList({ except }: { except?: Game }) {
  return (
    <ul class="games-under-way">
      {otherGames(except).map((game) => (
        <Entry key={game.id} game={game} />
      ))}
      {otherGamesByLink(except).map((game) => (
        <EntryByLink key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function GamesUnderWay({ except }: { except?: Game }) {
  if (otherGames(except).length + otherGamesByLink(except).length === 0) return null;
  return (
    <section class="stack">
      <h2>{t(except ? "play.games.other" : "play.games")}</h2>
      <GameList except={except} />
    </section>
  );
}
