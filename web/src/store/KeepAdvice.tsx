/** Says once how to keep progress, in a browser that may clear it. Otherwise it shows nothing. */

import { useEffect, useState } from "preact/hooks";
import { link } from "../router";
import { t } from "../words/words";
import { adviceDue, noteAdviceGiven } from "./persistence";

export function KeepAdvice() {
  const [given, setGiven] = useState(false);
  const due = adviceDue.value;
  useEffect(() => {
    if (!due) return;
    setGiven(true);
    noteAdviceGiven();
  }, [due]);
  if (!due && !given) return null;
  return (
    <p class="soft small">
      {t("store.keep")} <a href={link("settings")}>{t("store.keep.link")}</a>
    </p>
  );
}
