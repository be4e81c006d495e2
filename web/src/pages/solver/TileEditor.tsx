/** The chosen tile: its chances, and the ways to change it or to add one beside it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Picker } from "../../board/Picker";
import { spokenValue } from "../../board/Tile";
import type { ChanceData, TileData } from "../../generated/api";
import { Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { AddTile } from "./AddTile";
import type { Solving } from "./usePosition";

interface Props extends Pick<Solving, "edit" | "select"> {
  tile: TileData;
  values: number[];
  chances?: ChanceData[];
  impossible: boolean;
  prove: (at: string) => void;
}

export function TileEditor({ tile, values, chances, impossible, edit, select, prove }: Props) {
  const { at, colour, value, misses } = tile;
  const [missing, setMissing] = useState(false);
  useLayoutEffect(() => setMissing(false), [at]);
  const certain = chances?.length === 1 && !missing ? chances[0] : undefined;
  const remove = () => edit({ edit: "remove" });
  useKeys({ delete: remove, backspace: remove });

  const pick = (picked: number, secondDigit?: boolean) => {
    // The 1 of a typed 10 or 11 has just been switched as a miss of its own.
    if (missing && secondDigit) edit({ edit: "miss", value: 1 });
    edit({ edit: missing ? "miss" : "value", value: picked });
  };
  const task = missing ? "miss" : impossible ? "impossible" : value !== null ? "known" : "hidden";
  return (
    <>
      <div class="actions solver-line">
        <p class="say">
          {certain
            ? t("solver.say.certain", { value: spokenValue(certain.value) })
            : t(`solver.say.${task}`)}
        </p>
        {certain && <Tool icon="hint" label={t("solver.why")} onClick={() => prove(at)} />}
        <Tool icon="check" label={t("solver.done")} onClick={() => select(null)} />
      </div>
      <Picker
        colour={colour}
        values={values}
        at={at}
        label={t(missing ? "solver.miss" : "board.picker")}
        misses={misses}
        pressed={missing ? misses : value === null ? [] : [value]}
        chances={missing ? undefined : chances}
        typing="pick"
        onPick={pick}
      />
      <div class="actions">
        <AddTile where="right" onAdd={(added) => edit({ edit: "add", colour: added })} />
        <Tool
          icon="miss"
          label={t("solver.miss")}
          pressed={missing}
          disabled={value !== null}
          onClick={() => setMissing(!missing)}
        />
        <Tool icon="colour" label={t("solver.colour")} onClick={() => edit({ edit: "colour" })} />
        <Tool
          icon="left"
          label={t("solver.left")}
          disabled={at.slice(1) === "1"}
          onClick={() => edit({ edit: "left" })}
        />
        <Tool icon="erase" label={t("solver.remove")} onClick={remove} />
      </div>
    </>
  );
}
