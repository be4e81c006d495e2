/** The game so far, a turn to an item, newest first. */

import type { LogLine, SeatData } from "../../generated/api";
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
    <section class="card stack">
      <h2>{t("play.log")}</h2>
      {lines.length === 0 ? (
        <p class="small soft">{t("play.log.empty")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="log" tabIndex={0} aria-label={t("play.log.turns")}>
          <Turns lines={lines} seats={seats} newestFirst />
        </section>
      )}
    </section>
  );
}
