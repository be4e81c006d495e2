/** The sounds of a puzzle under way. */

import { useEffect, useRef } from "preact/hooks";
import { MISS, turning } from "../../../shared/sounds/cues";
import { play } from "../../../shared/sounds/play";
import type { Attempt } from "../attempt";

export function useSounds({ progress, verdict, rules }: Attempt): void {
  const { entries, solvedOn } = progress.value;
  const up = rules.atOnce ? Object.keys(entries).length : 0;
  const upBefore = useRef(up);
  useEffect(() => {
    if (up > upBefore.current && !solvedOn) play(turning(up));
    upBefore.current = up;
  }, [up]);

  // One sound for every outcome, so that the ear can't tell a true guess from a false one.
  useEffect(() => {
    if (verdict.value && verdict.value.outcome !== "unfinished") play(MISS);
  }, [verdict.value]);
}
