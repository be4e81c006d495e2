/** One tile's chances, drawn as bars. */

import type { ChanceData } from "../generated/api";
import { percent, t } from "../words/words";
import { Numeral, spokenValue } from "./Tile";
import "./bars.css";

interface Props {
  chances: ChanceData[];
  /** The value that the sentence is about. */
  marked?: number;
  /** The chance that fills the height, so that the bars of different tiles compare. */
  top?: number;
}

export function highest(chances: ChanceData[]): number {
  return Math.max(...chances.map(({ chance }) => chance));
}

export function spokenChances(chances: ChanceData[]): string {
  const spoken = ({ value, chance, count }: ChanceData) =>
    t("board.bar", { value: spokenValue(value), chance: percent(chance), count });
  return t("board.bars", { bars: chances.map(spoken).join("; ") });
}

export function Bars({ chances, marked, top = highest(chances) }: Props) {
  const roomy = chances.length <= 6;
  return (
    <div class="chance-bars" role="img" aria-label={spokenChances(chances)}>
      {chances.map(({ value, chance, count }) => (
        <span key={value} class={value === marked ? "marked" : undefined}>
          <small>{percent(chance)}</small>
          <i style={{ "--share": String(chance / top) }} />
          <Numeral value={value} />
          {roomy && <small class="soft">{t("board.ways", { count })}</small>}
        </span>
      ))}
    </div>
  );
}
