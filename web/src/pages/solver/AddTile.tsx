/** A button for each colour, which adds a hidden tile. */

import { type Colour, Face } from "../../board/Tile";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

interface Props {
  where: "new_row" | "right";
  onAdd: (colour: Colour) => void;
}

export function AddTile({ where, onAdd }: Props) {
  return (
    <>
      {(["B", "W"] as const).map((colour) => (
        <button
          key={colour}
          type="button"
          class="button tool solver-add"
          aria-label={t(`solver.add.${where}.${colour}`)}
          onClick={() => onAdd(colour)}
        >
          <span class="solver-new-tile">
            <Icon name="plus" />
            <Face colour={colour} />
          </span>
          <span>{t(`solver.colour.${colour}`)}</span>
        </button>
      ))}
    </>
  );
}
