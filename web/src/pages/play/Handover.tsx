/** The screen between two people who share a device. It holds no secret. */

import { useEffect, useRef } from "preact/hooks";
import type { Screen } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";
import { Turns } from "./Log";

export function Handover({ screen, onTake }: { screen: Screen; onTake: () => void }) {
  const name = screen.seats[screen.actor]?.name ?? "";
  const news = screen.log.slice(screen.news);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: one Enter too many would show the next person's tiles to the last.
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="page handover">
      <Icon name="lock" />
      <h1 ref={heading} tabIndex={-1} data-focus-home>
        {t("play.handover", { name })}
      </h1>
      <button type="button" class="button primary" data-primary onClick={onTake}>
        {t("play.handover.take", { name })}
      </button>
      {news.length > 0 && (
        <section class="card stack">
          <h2>{t(screen.news > 0 ? "play.handover.news" : "play.log")}</h2>
          <Turns lines={news} seats={screen.seats} />
        </section>
      )}
    </div>
  );
}
