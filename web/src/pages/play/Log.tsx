/** The game so far, a turn to an item, newest first. */

import { Scroller } from "../../board/Scroller";
import type { LogLine, Screen, SeatData } from "../../generated/api";
import { Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";

export function Turns({ lines, seats, newestFirst }: Props & { newestFirst?: boolean }) {
  const turns: { seat: number; first: number; texts: string[] }[] = [];
  lines.forEach(({ seat, text }, first) => {
    if (turns.at(-1)?.seat !== seat) turns.push({ seat, first, texts: [] });
    turns.at(-1)?.texts.push(text);
  });
  return (
    <ol class="turns" reversed={newestFirst}>
      {(newestFirst ? turns.toReversed() : turns).map(({ seat, first, texts }) => (
        <li key={first}>
          <Portrait bot={seats[seat]?.bot ?? null} />
          <p>{texts.join(" ")}</p>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  lines: LogLine[];
  seats: SeatData[];
}

export function Log({ lines, seats }: Props) {
  return (
    <section class="card stack log">
      <h2>{t("play.log")}</h2>
      {lines.length === 0 ? (
        <p class="small soft">{t("play.log.empty")}</p>
      ) : (
        <Turns lines={lines} seats={seats} newestFirst />
      )}
    </section>
  );
}

/** All that has happened since the viewer's last turn. */
export function News({ screen: { log, news, seats } }: { screen: Screen }) {
  return (
    <Scroller name="news">
      <Turns lines={log.slice(news)} seats={seats} />
    </Scroller>
  );
}
