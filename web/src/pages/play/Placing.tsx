/** Choosing where a tile stands: a joker in the opening hand, or the tile just drawn. */

import type { Screen, TableData } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

interface SidewaysProps {
  what: string;
  left?: () => void;
  right?: () => void;
}

function Sideways({ what, left, right }: SidewaysProps) {
  const sides = [["left", left] as const, ["right", right] as const];
  return sides.map(([side, move]) => (
    <button
      key={side}
      type="button"
      class="button tool"
      aria-label={t(`play.move.${side}`, { what })}
      aria-disabled={!move || undefined}
      onClick={() => move?.()}
    >
      <Icon name={side} />
      {t(`play.side.${side}`)}
    </button>
  ));
}

export function Opening({ screen, act }: { screen: Screen; act: (action: string) => void }) {
  const movable = screen.shifts.filter(({ left, right }) => left ?? right);
  return (
    <>
      {movable.map(({ colour, left, right }) => (
        <div key={colour} class="actions">
          <span class="joker-name">{t(`play.joker.${colour}`)}</span>
          <Sideways
            what={t(`play.joker.${colour}`)}
            left={left !== null ? () => act(left) : undefined}
            right={right !== null ? () => act(right) : undefined}
          />
        </div>
      ))}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          data-primary
          data-focus-home="1"
          onClick={() => act("ready")}
        >
          {t("play.ready")}
        </button>
      </div>
    </>
  );
}

interface PlaceProps {
  screen: Screen;
  index: number;
  onTry: (index: number | undefined) => void;
  act: (action: string) => void;
}

export function PlaceDrawn({ screen: { placings, task }, index, onTry, act }: PlaceProps) {
  const placing = placings[index];
  return (
    <div class="actions">
      <Sideways
        what={t("play.new_tile")}
        left={index > 0 ? () => onTry(index - 1) : undefined}
        right={index + 1 < placings.length ? () => onTry(index + 1) : undefined}
      />
      <button
        type="button"
        class="button primary"
        data-primary
        data-focus-home="1"
        onClick={() => placing && act(placing.action)}
      >
        {t("play.place")}
      </button>
      {task === "choose" && (
        <button type="button" class="button" onClick={() => onTry(undefined)}>
          {t("play.back")}
        </button>
      )}
    </div>
  );
}

/** The table with the drawn tile tried in a place of its row. */
export function tried({ rows }: TableData, seat: number, place: number): TableData {
  const row = rows[seat];
  if (!row?.drawn) return { rows, lit: {} };
  const address = (index: number) => `${row.tiles[0]?.at[0]}${index + 1}`;
  const tiles = row.tiles.toSpliced(place, 0, row.drawn).map((x, i) => ({ ...x, at: address(i) }));
  return {
    rows: rows.with(seat, { ...row, tiles, drawn: null }),
    lit: { [address(place)]: "moved" },
  };
}
