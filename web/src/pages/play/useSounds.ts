/** A game's sounds. They follow the kinds of the log's lines, which every seat may know. */

import { useEffect, useRef } from "preact/hooks";
import type { Ending, Screen } from "../../generated/api";
import { type Cue, DRAW, HIT, LOSS, MISS, WIN } from "../../shared/sounds/cues";
import { play } from "../../shared/sounds/play";

const CUES = { draw: DRAW, hit: HIT, miss: MISS, other: null };

function endingCue({ seats, viewer }: Screen, { winner, resigned }: Ending): Cue {
  if (viewer !== null) return winner === viewer || (resigned ?? viewer) !== viewer ? WIN : LOSS;
  const people = seats.filter(({ bot }) => !bot);
  const lost = people.length > 0 && (winner === null || seats[winner]?.bot);
  return lost ? LOSS : WIN;
}

/** While the bots are `hurried`, their moves come too fast to be told apart by ear. */
export function useSounds(screen: Screen | undefined, hurried: boolean): void {
  const heard = useRef<Screen>(undefined);
  useEffect(() => {
    const before = heard.current;
    heard.current = screen;
    if (!screen || !before || before.ending) return;
    if (screen.ending) return play(endingCue(screen, screen.ending));
    const line = screen.log.slice(before.log.length).findLast(({ kind }) => CUES[kind]);
    const cue = line && CUES[line.kind];
    if (!cue) return;
    if (!screen.seats[line.seat]?.bot) play(cue);
    else if (!hurried) play({ notes: cue.notes });
  }, [screen]);
}
