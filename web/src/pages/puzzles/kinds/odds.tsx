/** `odds`: make the likeliest guess. */

import { t } from "../../../words/words";
import { TileScreen } from "../TileScreen";
import type { PageKind } from ".";

export const odds: PageKind = {
  Screen: (props) => <TileScreen {...props} prompt={() => t("puzzles.say.odds")} />,
};
