/** What is still possible, as a strip in which a beat strikes things out. */

import type { PlacesData, StripData } from "../../generated/api";
import { JOKER } from "../../generated/constants";
import { list, t } from "../../words/words";
import { spokenValue } from "../Tile";
import { Badge, Chip } from "./Chip";
import type { ProofLine } from "./lines";

function fate<Item>(item: Item, { before, after }: { before: Item[]; after: Item[] }): string {
  if (!after.includes(item)) return before.includes(item) ? "falls" : "gone";
  return after.length === 1 ? "only" : "";
}

/** The numbers that one tile can be. */
export function Numbers({ line, strip }: { line: ProofLine; strip: StripData }) {
  const { step, beat, jokers, refuted } = line;
  const letter = step.letters[strip.at] ?? "";
  const values = Array.from({ length: jokers ? JOKER + 1 : JOKER }, (_, value) => value);
  const look = (value: number) => {
    if (value === refuted?.value) return "falls refuted";
    if (beat.cause !== "suppose") return fate(value, strip);
    return strip.after.includes(value) ? "tried" : strip.before.includes(value) ? "waits" : "gone";
  };
  const left = beat.cause === "suppose" ? strip.before : strip.after;
  const label =
    left.length > 0
      ? t("proof.strip", { letter, values: list(left.map(spokenValue)) })
      : t("proof.strip.empty", { letter });
  return (
    <div class="strip" role="img" aria-label={label}>
      <Badge letter={letter} />
      {values.map((value) => (
        <Chip key={`${strip.at} ${value}`} colour={strip.colour} value={value} look={look(value)} />
      ))}
    </div>
  );
}

/** The places where one tile can be. */
export function Places({ line, places }: { line: ProofLine; places: PlacesData }) {
  const letterOf = (at: string) => line.step.letters[at] ?? "";
  const byLetter = [...places.every].sort((a, b) => letterOf(a).localeCompare(letterOf(b)));
  const label =
    places.after.length > 0
      ? t("proof.places", { letters: list(places.after.map(letterOf).sort()) })
      : t("proof.places.empty");
  return (
    <div class="strip places" role="img" aria-label={label}>
      <Chip colour={places.colour} value={places.value} />
      <span class="strip-arrow">→</span>
      {byLetter.map((at) => (
        <Badge key={at} letter={letterOf(at)} look={fate(at, places)} />
      ))}
    </div>
  );
}
