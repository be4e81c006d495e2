/** What happened at one step, the verdict on it, and a bot's own reason. */

import type { Frame, Overview } from "../../generated/api";
import { retryLink } from "../../shared/retry";
import { Portrait } from "../../ui/Portrait";
import { Say } from "../../ui/Say";
import { t } from "../../words/words";
import { Verdict } from "./Verdict";

interface Props {
  overview: Overview;
  frame: Frame;
  reason?: string | null;
  onProve: () => void;
}

export function Commentary({ overview: { log, seats }, frame, reason, onProve }: Props) {
  const { step, comment } = frame;
  const line = log[step - 1];
  const { name = "", bot = null } = (line && seats[line.seat]) ?? {};
  const spoken = comment ? `${t(`review.verdict.${comment.verdict}`)}. ${comment.text}` : "";
  return (
    <div class="commentary">
      <Say text={line?.text ?? t("review.start")} />
      {comment && (
        <Say text={spoken}>
          <Verdict verdict={comment.verdict} /> {comment.text}
        </Say>
      )}
      {reason && (
        <Say text={`${name}: ${reason}`}>
          <Portrait bot={bot} />
          <span class="spoken">{name}: </span>
          <q>{reason}</q>
        </Say>
      )}
      {comment?.retry && (
        <div class="actions">
          {comment.proof.length > 0 && (
            <button type="button" class="button small" onClick={onProve}>
              {t("review.proof")}
            </button>
          )}
          <a class="button small" href={retryLink(comment.retry, { seats, you: line?.seat ?? 0 })}>
            {t("review.retry")}
          </a>
        </div>
      )}
    </div>
  );
}
