/** The chosen tile: its chances, and the ways to change it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Picker } from "../../board/Picker";
import { spokenValue } from "../../board/Tile";
import type { Solution, TileData } from "../../generated/api";
import { Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

interface Props {
  solution: Solution;
  tile: TileData;
  edit: Solving["edit"];
  select: (at: string | null) => void;
  prove: (at: string) => void;
}

export function TileEditor({ solution, tile, edit, select, prove }: Props) {
  const { at, colour, value, misses } = tile;
  const [missing, setMissing] = useState(false);
  useLayoutEffect(() => setMissing(false), [at]);
  const chances = solution.chances[at];
  const certain = chances?.length === 1 ? chances[0] : undefined;
  const remove = async () => (await edit({ edit: "remove", at })) !== null && select(null);
  useKeys({ delete: remove, backspace: remove });

  const task = missing ? "miss" : value !== null ? "known" : "hidden";
  return (
    <>
      {certain && !missing ? (
        <p class="say">
          {t("solver.say.certain", { value: spokenValue(certain.value) })}{" "}
          <button type="button" class="button small" onClick={() => prove(at)}>
            {t("solver.why")}
          </button>
        </p>
      ) : (
        <p class="say">{t(`solver.say.${task}`)}</p>
      )}
      <Picker
        colour={colour}
        values={solution.values}
        at={at}
        label={t(missing ? "solver.miss" : "board.picker")}
        misses={misses}
        pressed={missing ? misses : value === null ? [] : [value]}
        chances={missing ? undefined : chances}
        onPick={(picked) => edit({ edit: missing ? "miss" : "value", at, value: picked })}
      />
      <div class="actions solver-tools">
        <Tool
          icon="miss"
          label={t("solver.miss")}
          pressed={missing}
          disabled={value !== null}
          onClick={() => setMissing(!missing)}
        />
        <Tool
          icon="colour"
          label={t("solver.colour")}
          onClick={() => edit({ edit: "colour", at })}
        />
        <Tool
          icon="plus"
          label={t("solver.insert")}
          onClick={() => edit({ edit: "add", at, colour })}
        />
        <Tool icon="erase" label={t("solver.remove")} onClick={remove} />
        <Tool icon="check" label={t("board.proof.done")} onClick={() => select(null)} />
      </div>
    </>
  );
}
