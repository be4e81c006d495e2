/** What happened at one step, the rating on it, and a bot's own reason. */

import type { Frame, Overview } from "../../generated/api";
import { retryLink } from "../../shared/retry";
import { Portrait } from "../../ui/Portrait";
import { Say } from "../../ui/Say";
import { t } from "../../words/words";
import { reviewLink } from "./address";
import { Rating } from "./Rating";

interface Props {
  overview: Overview;
  frame: Frame;
  reason?: string | null;
  onProve: () => void;
}

/** Why a game has no winner. */
function earlyEnd({ winner, players: { resigned }, seats, you }: Overview): string | null {
  if (winner !== null) return null;
  if (resigned === null) return t("review.end.unfinished");
  if (resigned === you) return t("review.end.gave_up.you");
  return t("review.end.gave_up.other", { name: seats[resigned]?.name ?? "" });
}

export function Commentary({ overview, frame, reason, onProve }: Props) {
  const { log, seats } = overview;
  const { step, comment } = frame;
  const line = log[step - 1];
  const { name = "", bot = null } = (line && seats[line.seat]) ?? {};
  const spoken = comment ? `${t(`review.rating.${comment.rating}`)}. ${comment.text}` : "";
  const end = (step === 0 || step === log.length) && earlyEnd(overview);
  const origin = { seating: { seats, you: line?.seat ?? 0 }, back: reviewLink(overview, step) };
  return (
    <div class="commentary">
      <Say text={line?.text ?? t("review.start")}>
        {line && (
          <span class="review-move" aria-hidden="true">
            {t("review.place", { number: step, all: log.length })}
          </span>
        )}
        {line?.text ?? t("review.start")}
      </Say>
      {comment && (
        <Say text={spoken}>
          <Rating rating={comment.rating} /> {comment.text}
        </Say>
      )}
      {reason && (
        <Say text={`${name}: ${reason}`}>
          <Portrait bot={bot} />
          <span class="spoken">{name}: </span>
          <q>{reason}</q>
        </Say>
      )}
      {end && (
        <Say text={end}>
          <b>{end}</b>
        </Say>
      )}
      {comment?.retry && (
        <div class="actions">
          {comment.proof.length > 0 && (
            <button type="button" class="button small" onClick={onProve}>
              {t("review.proof")}
            </button>
          )}
          <a class="button small" href={retryLink(comment.retry, origin)}>
            {t("review.retry")}
          </a>
        </div>
      )}
    </div>
  );
}
