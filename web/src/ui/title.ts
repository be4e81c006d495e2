/** Names the browser's tab after the page. */

import { useEffect } from "preact/hooks";
import { t } from "../words/words";

export function useTitle(title: string): void {
  const whole = `${title} · ${t("app.name")}`;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}
