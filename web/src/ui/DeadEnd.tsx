/** A page that can't be shown: why, and a way home. */

import type { ComponentChildren } from "preact";
import { link } from "../router";
import { t } from "../words/words";
import { Refused } from "./Say";
import { useTitle } from "./title";

interface Props {
  title?: string;
  reason: string;
  children?: ComponentChildren;
}

export function DeadEnd({ title = t("app.bad_link"), reason, children }: Props) {
  useTitle(title);
  return (
    <div class="page">
      <h1>{title}</h1>
      <Refused reason={reason} />
      <div class="cluster">
        <a class="button primary" href={link("daily")}>
          {t("app.home")}
        </a>
        {children}
      </div>
    </div>
  );
}
