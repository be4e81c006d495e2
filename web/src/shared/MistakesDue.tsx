/** The way to "Learn from your mistakes". It shows only once there are any. */

import { link } from "../router";
import { revision, today } from "../store";
import { loadMistakes, type Mistakes } from "../store/mistakes";
import { Loaded } from "../ui/Loaded";
import { t } from "../words/words";

export function standing({ due, waiting, days, learnt }: Mistakes): string {
  const parts = [
    due.length > 0 && t("mistakes.due", { count: due.length }),
    due.length === 0 && waiting > 0 && t("mistakes.waiting", { count: days }),
    learnt > 0 && t("mistakes.learnt", { count: learnt }),
  ];
  return parts.filter(Boolean).join(" ");
}

export function MistakesDue({ heading: Heading }: { heading: "h2" | "h3" }) {
  return (
    <Loaded load={loadMistakes} by={[revision.value, today.value]}>
      {(mistakes) =>
        standing(mistakes) && (
          <section class="card stack mistakes-due">
            <Heading>{t("mistakes.title")}</Heading>
            <p class="soft">{standing(mistakes)}</p>
            {mistakes.due.length > 0 && (
              <div class="cluster">
                <a class="button primary" href={link("mistakes")}>
                  {t("mistakes.start")}
                </a>
              </div>
            )}
          </section>
        )
      }
    </Loaded>
  );
}
