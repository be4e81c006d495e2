/** A friend's result on a deal that this device has played, such as the answer to a challenge. */

import { ask } from "../../../core/requests";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { FinishedGame } from "../../../store";
import { pastGames } from "../../../store/past-games";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { OPENING } from "../games";
import { SendResult } from "./Challenge";
import { Comparison } from "./Comparison";

const GAMES_SEARCHED = 50;

/** The first of the recent games on this deal, since a later one was played knowing the tiles. */
export async function playedBefore(deal: string): Promise<FinishedGame | undefined> {
  const games = (await pastGames(GAMES_SEARCHED)).toReversed();
  const { index } = await ask("play.find", { deal, saves: games.map(({ save }) => save) }, OPENING);
  return index === null ? undefined : games[index];
}

interface Props {
  game: FinishedGame;
  challenge: string;
  onPlay: () => void;
}

export function PlayedBefore({ game, challenge, onPlay }: Props) {
  const { save, helped, seats } = game;
  const { reply, error, waiting } = useReply("challenge.compare", { save, helped, challenge });
  return (
    <div class="page">
      <h1>{t("challenge.compared")}</h1>
      <p>{t("challenge.played")}</p>
      {waiting && <Waiting />}
      {error && <Refused reason={error} />}
      {reply && (
        <Comparison compared={reply}>
          <SendResult game={game} seats={seats} />
        </Comparison>
      )}
      <div class="cluster">
        <button type="button" class="button" onClick={onPlay}>
          {t("challenge.again")}
        </button>
      </div>
    </div>
  );
}
