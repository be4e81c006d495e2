/** The ways to fill in the hidden tiles, under a lesson's table. */

import { Ways } from "../../board/proof/Ways";
import { spokenValue } from "../../board/Tile";
import type { WaysData } from "../../generated/api";
import { t } from "../../words/words";

interface Props {
  ways: WaysData;
  letters: Record<string, string>;
  /** The learner has yet to count them, so the heaps don't tell their sizes. */
  uncounted: boolean;
}

export function LaidOut({ ways, letters, uncounted }: Props) {
  const listed = ways.heaps.flatMap((heap) => heap.listed);
  const lettered = Object.keys(ways.columns).every((at) => at in letters);
  const picture = <Ways ways={ways} letters={lettered ? letters : undefined} />;
  if (!uncounted || listed.length === 0) return <div class="laid-out">{picture}</div>;
  const spoken = listed.map((way) => way.map(spokenValue).join(" ")).join("; ");
  return (
    <div class="laid-out uncounted" role="img" aria-label={t("learn.ways", { ways: spoken })}>
      <div aria-hidden="true">{picture}</div>
    </div>
  );
}
