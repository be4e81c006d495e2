/** The technique on which the player most often needs help, and the way to its lesson. */

import { useEffect, useState } from "preact/hooks";
import { loadData } from "../../release/data";
import { link } from "../../router";
import { type Tally, under } from "../../store/tally";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../words/words";

/** By id, as davinci_core/api/site_data/techniques.py writes them. */
type Techniques = Record<string, { name: string; idea: string }>;

export function Advice({ tally }: { tally: Tally }) {
  const [techniques, setTechniques] = useState<Techniques>({});
  const code = language.value;
  useEffect(() => {
    // The page is whole without its advice, so a failed download only leaves that out.
    loadData<Techniques>(`techniques/${code}`).then(setTechniques, () => setTechniques({}));
  }, [code]);
  const [id = "", count = 0] =
    under(tally, "help/")
      .filter(([id]) => Object.hasOwn(techniques, id))
      .sort(([a, aCount], [b, bCount]) => bCount - aCount || a.localeCompare(b))[0] ?? [];
  const technique = techniques[id];
  if (!technique) return null;
  return (
    <div class="card stats-advice">
      <Icon name="hint" />
      <div>
        <h3>{t("stats.advice.title", { technique: technique.name })}</h3>
        <p>{technique.idea}</p>
        <p class="soft small">{t("stats.advice", { count })}</p>
      </div>
      <a class="button" href={link("learn", "technique", id)}>
        {t("stats.advice.lesson")}
      </a>
    </div>
  );
}
