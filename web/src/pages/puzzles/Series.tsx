/** What a pack and a set share: numbered puzzles, each new, begun or solved. */

import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";
import type { Standing } from "./standing";
import "./library.css";

/** From a puzzle's place, counted from 0, to its address. */
type LinkTo = (place: number) => string;

/** The first one left after `place`, going round. */
export function nextUnsolved(states: Standing[], place = -1): number | undefined {
  const open = [...states.keys()].filter((other) => other !== place && states[other] !== "solved");
  return open.find((other) => other > place) ?? open[0];
}

export function Pips({ states }: { states: Standing[] }) {
  return (
    <span class="pips" aria-hidden="true">
      {states.map((state, place) => (
        <i key={place} class={state} />
      ))}
    </span>
  );
}

export function PuzzleGrid({ states, linkTo }: { states: Standing[]; linkTo: LinkTo }) {
  return (
    <ol class="pack-puzzles">
      {states.map((state, place) => (
        <li key={place}>
          <a
            class={`button ${state}`}
            href={linkTo(place)}
            aria-label={`${t("puzzles.number", { number: place + 1 })}, ${t(`puzzles.standing.${state}`)}`}
          >
            {place + 1}
            {state !== "new" && <Icon name={state === "solved" ? "check" : "pencil"} />}
          </a>
        </li>
      ))}
    </ol>
  );
}

interface HeadProps {
  name: string;
  /** The address of the whole series. */
  home: string;
  place: number;
  count: number;
  linkTo: LinkTo;
}

export function SeriesHead({ name, home, place, count, linkTo }: HeadProps) {
  const step = (to: number, icon: "left" | "right") =>
    to >= 0 && to < count ? (
      <a
        class="button small bare quiet"
        href={linkTo(to)}
        aria-label={t("puzzles.number", { number: to + 1 })}
      >
        <Icon name={icon} />
      </a>
    ) : (
      <span />
    );
  return (
    <>
      <h1 class="puzzle-name series-name">
        <a href={home}>{name}</a>
      </h1>
      <nav class="pack-steps small" aria-label={name}>
        {step(place - 1, "left")}
        {t("board.proof.place", { number: place + 1, all: count })}
        {step(place + 1, "right")}
      </nav>
    </>
  );
}
