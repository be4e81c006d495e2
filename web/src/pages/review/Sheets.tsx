/** The review's bar: whose view is shown, and sharing. */

import { Sheet } from "../../board/Bar";
import type { Overview } from "../../generated/api";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { reviewLink } from "./address";

interface ViewProps {
  overview: Overview;
  viewer: number | null;
  onChange: (viewer: number | null) => void;
}

export function ViewSheet({ overview: { seats, you }, viewer, onChange }: ViewProps) {
  const label = (seat: number | null) => {
    if (seat === null) return t("review.view.all");
    if (seat === you) return t("review.view.you");
    return t("review.view.other", { name: seats[seat]?.name ?? "" });
  };
  return (
    <Sheet icon="eye" label={t("review.view")} title={t("review.view.title")}>
      {(close) =>
        [null, ...seats.keys()].map((seat) => (
          <button
            key={seat}
            type="button"
            class="button"
            aria-pressed={seat === viewer}
            onClick={() => {
              onChange(seat);
              close();
            }}
          >
            {label(seat)}
          </button>
        ))
      }
    </Sheet>
  );
}

export function ShareSheet({ overview, step }: { overview: Overview; step: number }) {
  return (
    <Sheet icon="share" label={t("review.share")}>
      <ShareButton
        label={t("review.share.game")}
        text={t("review.share.game.text")}
        hash={reviewLink(overview, 0)}
      />
      {step > 0 && (
        <ShareButton
          label={t("review.share.move")}
          text={t("review.share.move.text", { number: step })}
          hash={reviewLink(overview, step)}
        />
      )}
      <p class="small soft">{t("review.share.about")}</p>
    </Sheet>
  );
}
