/** `crack`: name every hidden tile, and hand the table in. */

import { spokenValue } from "../../../board/Tile";
import type { TileData } from "../../../generated/api";
import { list, t } from "../../../words/words";
import { TileScreen } from "../TileScreen";
import type { PageKind } from ".";

function prompt({ colour, misses }: TileData): string {
  if (misses.length === 0) return t(`puzzles.say.${colour}`);
  return t("puzzles.say.missed", { values: list(misses.map(spokenValue)) });
}

export const crack: PageKind = { Screen: (props) => <TileScreen {...props} prompt={prompt} /> };
