/** What the builder says of its table: the solutions left and the way to one, or the level. */

import type { Decors } from "../../../../board/scene";
import { spokenTile } from "../../../../board/Tile";
import type { Built, ChangeData, PuzzleRequest, TileData } from "../../../../generated/api";
import { Say } from "../../../../ui/Say";
import { list, t } from "../../../../words/words";
import { type Laying, withChange } from "./laying";

/** Past this many, the changes are counted and lit, and not named. */
const MOST_NAMED = 3;

const numberOf = ({ key }: TileData) => Number(key.slice(1));

/** A hidden tile shows its number to its maker. One that is still open is ringed, with its count. */
export function decorOf({ rows, candidates, changes }: Built): Decors {
  const decor: Decors = {};
  for (const tile of rows.flat().filter(({ at }) => at in candidates)) {
    const count = candidates[tile.at]?.length ?? 1;
    decor[tile.at] = { entry: numberOf(tile) };
    if (count === 1) continue;
    const lit = changes.some(({ at }) => at === tile.at) ? "focus" : "support";
    decor[tile.at] = { entry: numberOf(tile), lit, caption: t("class.build.one_of", { count }) };
  }
  return decor;
}

interface Props {
  built: Built;
  /** False while a tap has yet to be worked in. The buttons then do nothing. */
  current: boolean;
  replaces: boolean;
  laying: Laying;
  onFinish: (puzzle: PuzzleRequest) => void;
}

export function Findings({ built, current, replaces, laying, onFinish }: Props) {
  const { rows, puzzle, arrangements, candidates, changes, level, ideas } = built;
  if (!puzzle) return <Say text={t(rows.length > 0 ? "class.build.hide" : "class.build.lay")} />;
  const button = (label: string, act: () => void, look = "") => (
    <button
      type="button"
      class={`button small ${look}`}
      aria-disabled={!current}
      onClick={() => current && act()}
    >
      {label}
    </button>
  );
  if (level) {
    const needs = { level: t(`puzzles.level.${level}`), ideas: list(ideas) };
    const label = t(replaces ? "class.build.replace" : "class.build.add");
    return (
      <>
        <Say text={t("class.build.unique", needs)} />
        <div class="actions">{button(label, () => onFinish(puzzle), "primary")}</div>
      </>
    );
  }

  const tileAt = (at: string) => rows.flat().find((tile) => tile.at === at);
  const spoken = ({ at, miss }: ChangeData) => {
    const tile = tileAt(at);
    const name = tile ? spokenTile(tile.colour, numberOf(tile)) : "";
    return t(miss === null ? "class.build.turn_up" : "class.build.add_miss", {
      name,
      miss: miss ?? 0,
    });
  };
  const apply = () =>
    laying.change((laid) =>
      changes.reduce(
        (old, { at, miss }) =>
          withChange(old, tileAt(at)?.key ?? "", ({ misses }) =>
            miss === null ? { hidden: false } : { misses: [...misses, miss] },
          ),
        laid,
      ),
    );
  const open = Object.values(candidates).filter((values) => values.length > 1).length;
  const count = new Set(changes.map(({ at }) => at)).size;
  const how =
    changes.length <= MOST_NAMED ? list(changes.map(spoken)) : t("class.build.changes", { count });
  const text = [
    t("class.build.solutions", { count: arrangements }),
    t("class.build.open", { count: open }),
    t("class.build.smallest", { how }),
  ].join(" ");
  const asItIs = t("class.build.add_as", { kind: t(`puzzles.kind.${puzzle.kind}`) });
  return (
    <>
      <Say text={text} />
      <div class="actions">
        {button(t("class.build.fix"), apply, "primary")}
        {button(asItIs, () => onFinish(puzzle))}
      </div>
    </>
  );
}
