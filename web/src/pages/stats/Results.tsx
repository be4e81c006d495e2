/** Games won and lost against each bot, with those played with help told apart. */

import { BOTS } from "../../generated/constants";
import type { Tally } from "../../store/tally";
import { botName, Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";

function Bar({ parts }: { parts: [look: string, count: number][] }) {
  const total = parts.reduce((sum, [, count]) => sum + count, 0);
  const share = (count: number) => `${(100 * count) / total}%`;
  const before = (place: number) => parts.slice(0, place).reduce((sum, [, n]) => sum + n, 0);
  return (
    <svg class="stats-bar" fill="url(#stats-hatching)" aria-hidden="true">
      {parts.map(
        ([look, count], place) =>
          count > 0 && (
            <rect
              key={look}
              class={look}
              x={share(before(place))}
              width={share(count)}
              height="100%"
            />
          ),
      )}
    </svg>
  );
}

function Against({ bot, tally }: { bot: string; tally: Tally }) {
  const total = (result: string) => tally[`${result}/${bot}`] ?? 0;
  const won = total("won") + total("wonHelped");
  const lost = total("lost") + total("lostHelped");
  const helped = total("wonHelped") + total("lostHelped");
  const shared = total("shared");
  return (
    <li>
      <Portrait bot={bot} />
      <div>
        <p class="stats-heading">
          <strong>{botName(bot)}</strong>{" "}
          <span class={won + lost ? undefined : "soft small"}>
            {won + lost
              ? t("stats.results.won", { won, count: won + lost })
              : shared === 0 && t("stats.results.none")}
          </span>
        </p>
        <Bar
          parts={[
            ["filled", total("won")],
            ["hatched", total("wonHelped")],
            ["blank", lost],
          ]}
        />
        {helped > 0 && (
          <p class="soft small">
            {t("stats.results.helped", { won: total("wonHelped"), lost: total("lostHelped") })}
          </p>
        )}
        {shared > 0 && <p class="soft small">{t("stats.results.shared", { count: shared })}</p>}
      </div>
    </li>
  );
}

export function Results({ tally }: { tally: Tally }) {
  return (
    <div class="card stack">
      <h3>{t("stats.results")}</h3>
      <svg class="spoken" aria-hidden="true">
        <pattern
          id="stats-hatching"
          width="5"
          height="5"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect class="filled" width="2.2" height="5" />
        </pattern>
      </svg>
      <ul class="stats-results">
        {BOTS.map((bot) => (
          <Against key={bot} bot={bot} tally={tally} />
        ))}
      </ul>
      <p class="cluster soft small stats-key" aria-hidden="true">
        {(["filled", "hatched", "blank"] as const).map((look) => (
          <span key={look}>
            <Bar parts={[[look, 1]]} /> {t(`stats.key.${look}`)}
          </span>
        ))}
      </p>
    </div>
  );
}
