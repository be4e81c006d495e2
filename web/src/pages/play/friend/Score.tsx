/** Each seat's wins at this table, once there is one. */

import { useReply } from "../../../core/useReply";
import type { Screen } from "../../../generated/api";
import type { Game } from "../../../store";
import { t } from "../../../words/words";
import "./friend.css";

export function Score({ game, screen: { seats } }: { game: Game; screen: Screen }) {
  const score = useReply("friend.link", { save: game.save }).latest?.score;
  if (!score?.some(Boolean)) return null;
  const parts = seats.map(({ name }, seat) => t("friend.wins", { name, wins: score[seat] ?? 0 }));
  return <p class="score small">{t("friend.score", { score: parts.join(" · ") })}</p>;
}
