/** What happened at one step, the grade for it, and a bot's own reason. */

import type { Frame, Overview } from "../../generated/api";
import { moveNotesOf } from "../../shared/move-notes";
import { retryLink } from "../../shared/retry";
import { Portrait } from "../../ui/Portrait";
import { Say } from "../../ui/Say";
import { percent, t } from "../../words/words";
import { reviewLink } from "./address";
import { Grade } from "./Grade";

interface Props {
  overview: Overview;
  frame: Frame;
  reason?: string | null;
  onProve: () => void;
}

export function Commentary({ overview, frame, reason, onProve }: Props) {
  const { log, seats } = overview;
  const { step, comment } = frame;
  const line = log[step - 1];
  if (!line) return null;
  const { name = "", bot = null } = seats[line.seat] ?? {};
  const chances = comment && { winning: percent(comment.winning), best: percent(comment.best) };
  const figures = chances && t(comment.fault ? "review.winning.fault" : "review.winning", chances);
  const printed = moveNotesOf(overview.record)[step - 1];
  const origin = { seating: { seats, you: line.seat }, back: reviewLink(overview, step) };
  return (
    <div class="commentary">
      <Say text={line.text}>
        <span class="review-move" aria-hidden="true">
          {t("review.place", { number: step, all: log.length })}
        </span>
        {line.text}
      </Say>
      {comment && (
        <Say text={`${t(`review.grade.${comment.grade}`)}. ${comment.text} ${figures}`}>
          <Grade grade={comment.grade} /> {comment.text} <span class="soft">{figures}</span>
        </Say>
      )}
      {reason && (
        <Say text={`${name}: ${reason}`}>
          <Portrait bot={bot} />
          <span class="spoken">{name}: </span>
          <q>{reason}</q>
        </Say>
      )}
      {comment?.fault && (
        <div class="actions">
          <button type="button" class="button small" onClick={onProve}>
            {t("review.proof")}
          </button>
          {comment.retry && (
            <a class="button small" href={retryLink(comment.retry, origin)}>
              {t("review.retry")}
            </a>
          )}
        </div>
      )}
      {printed && (
        <figure class="review-printed">
          <figcaption class="small soft">{t("review.printed")}</figcaption>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
          <pre data-note tabIndex={0} translate={false}>
            {printed}
          </pre>
        </figure>
      )}
    </div>
  );
}
