/** The player's rating and next opponent, which the core works out from the stored games. */

import { useEffect, useState } from "preact/hooks";
import { useReply } from "../../core/useReply";
import type { LadderPlace, RatedGameData } from "../../generated/api";
import { revision } from "../../store";
import { ratedGames } from "../../store/rated-games";

export interface Ladder {
  /** Whether any game counts. This is known without Python, and undefined until they are read. */
  hasGames?: boolean;
  place?: LadderPlace;
  error?: string;
}

export function useLadder(): Ladder {
  const [games, setGames] = useState<RatedGameData[]>();
  useEffect(() => {
    let current = true;
    void ratedGames().then((found) => current && setGames(found));
    return () => {
      current = false;
    };
  }, [revision.value]);
  const hasGames = games && games.length > 0;
  const { latest, error } = useReply("ladder.place", games && hasGames ? { games } : null);
  return { hasGames, place: hasGames ? latest : undefined, error };
}

/** A change of rating, always with its sign. */
export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
