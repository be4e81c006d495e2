/** The short reference beside the editor. */

import { MOVE_SECONDS } from "../../generated/lab";
import { type Key, t } from "../../words/words";
import { Prose } from "./parts";
import { FUNCTIONS, TILE_FIELDS } from "./vocabulary";

const FURTHER = {
  print: "print(tile)",
  legal_moves: "view.legal_moves()",
  record: "view.record",
  text: '"guess b3 7"',
  make_bot: 'make_bot("counter").move(view)',
  joker: "JOKER",
};

function Entries({ entries }: { entries: Record<string, string> }) {
  return (
    <dl>
      {Object.entries(entries).map(([name, written]) => (
        <div key={name}>
          <dt>
            <code>{written}</code>
          </dt>
          <dd>
            <Prose text={t(`lab.reference.${name}` as Key)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Reference() {
  return (
    <section class="card stack reference">
      <h2>{t("lab.reference")}</h2>
      <p class="small">
        <Prose text={t("lab.reference.about", { seconds: MOVE_SECONDS })} />
      </p>
      <Entries entries={FUNCTIONS} />
      <h3>{t("lab.reference.tile")}</h3>
      <Entries entries={TILE_FIELDS} />
      <details>
        <summary>{t("lab.reference.further")}</summary>
        <Entries entries={FURTHER} />
      </details>
    </section>
  );
}
