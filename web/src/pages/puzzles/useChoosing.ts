/** Choosing a hidden tile, and how that meets the hint, verdict or proof that is on show. */

import { useKeys } from "../../ui/keys";
import type { Attempt } from "./attempt";
import type { Help } from "./help";
import { hiddenTiles } from "./puzzleTiles";

export function useChoosing(attempt: Attempt, help: Help) {
  const { puzzle, work, rules } = attempt;
  const solved = attempt.progress.value.solvedOn !== null;
  const { scene, hintAt, moreHint } = help.shown.value;
  // Right tiles are turned up, as in the game, except while the proof works them out again.
  const turned = rules.turnsUp && (solved ? !scene?.close : rules.atOnce) ? work.entries : {};
  const hidden = hiddenTiles(puzzle).map(({ at }) => at);
  const pickable = solved ? [] : hidden.filter((at) => !(at in turned));
  const selected = pickable.find((at) => at === help.selected.value) ?? null;
  const select = (at: string | null) => {
    help.selected.value = at;
  };
  useKeys({ escape: scene?.close ?? (selected !== null && (() => select(null))) });

  const onPick = (at: string) => {
    if (scene?.onPick) return scene.onPick(at);
    if (scene?.dock || at !== hintAt) scene?.close?.();
    select(at);
  };
  const onVisit = (at: string) => {
    // Reading the tiles that an explanation speaks of must not end it.
    if (!scene?.dock || (scene.onPick && pickable.includes(at))) onPick(at);
  };
  const askHint = () => {
    if (!attempt.offersHints) return;
    if (moreHint) return moreHint();
    scene?.close?.();
    help.hintFor.value = work;
  };
  const restart = () => {
    scene?.close?.();
    select(null);
  };
  const board = {
    pickable,
    selected: scene?.dock ? null : selected,
    onPick,
    onVisit,
    focusHome: 1,
  };
  return { solved, turned, selected, board, askHint, restart };
}
