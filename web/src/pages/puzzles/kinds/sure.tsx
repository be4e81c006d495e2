/** `sure`: name one tile that is certain. */

import { t } from "../../../words/words";
import { TileScreen } from "../TileScreen";
import type { PageKind } from ".";

export const sure: PageKind = {
  Screen: (props) => <TileScreen {...props} prompt={() => t("puzzles.say.sure")} />,
};
