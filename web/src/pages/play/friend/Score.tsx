/** Each seat's wins at this table, once there is one. */

import { Fragment } from "preact";
import { useReply } from "../../../core/useReply";
import type { Screen } from "../../../generated/api";
import type { Game } from "../../../store";
import { number, t } from "../../../words/words";
import "./friend.css";

export function Score({ game, screen: { seats } }: { game: Game; screen: Screen }) {
  const score = useReply("friend.link", { save: game.save }).latest?.score;
  if (!score?.some(Boolean)) return null;
  return (
    <p class="score small">
      {t("friend.score")}
      {seats.map(({ name }, seat) => (
        <Fragment key={seat}>
          {" "}
          <span>
            <bdi>{name}</bdi> <b>{number(score[seat] ?? 0)}</b>
          </span>
        </Fragment>
      ))}
    </p>
  );
}
