/** Puzzles for an idea and a level. Each pack is about one idea, and rises in three levels. */

import { ask, Refusal } from "../../../../core/requests";
import type { PuzzleRequest } from "../../../../generated/api";
import { t } from "../../../../words/words";
import type { Pack } from "../../library";
import type { Sort } from "../../practice";
import type { Editing } from "./editing";

export const IDEA_LEVELS = ["easy", "medium", "hard"] as const;
export type IdeaLevel = (typeof IDEA_LEVELS)[number];

const TRIES_A_PUZZLE = 25;
const seed = () => Math.floor(Math.random() * 2 ** 31);

/** Each is added as it comes. Gives how many could not be made. */
async function addMade(
  editing: Editing,
  count: number,
  make: () => Promise<{ puzzle: PuzzleRequest | null }>,
): Promise<number> {
  let left = count;
  for (let failed = 0; left > 0 && failed < TRIES_A_PUZZLE; failed++) {
    const { puzzle } = await make();
    if (puzzle && !editing.has(puzzle)) {
      editing.add(puzzle);
      left--;
      failed = 0;
    }
  }
  return left;
}

/**
 * The pack's own come first, as they need no Python. The rest are made after their example. Where
 * that can't be done, the pack's nearest ones fill up.
 */
export async function addByIdea(editing: Editing, pack: Pack, level: IdeaLevel, count: number) {
  editing.needRoom(count);
  const { puzzles, techniques } = pack;
  const addUnused = (from: PuzzleRequest[], wanted: number) => {
    const unused = from.filter((one) => !editing.has(one)).slice(0, wanted);
    editing.add(...unused);
    return wanted - unused.length;
  };
  const third = Math.ceil(puzzles.length / IDEA_LEVELS.length);
  const start = Math.min(IDEA_LEVELS.indexOf(level) * third, puzzles.length - third);
  const models = puzzles.slice(start, start + third);
  const left = await addMade(editing, addUnused(models, count), async () => {
    const model = models[seed() % models.length];
    if (!model) return { puzzle: null };
    return ask("set.vary", { kind: model.kind, text: model.text, techniques, seed: seed() });
  });
  const nearest = [...puzzles.slice(start), ...puzzles.slice(0, start).reverse()];
  if (addUnused(nearest, left) > 0) throw new Refusal(t("class.add.no_more"));
}

export async function addGenerated(editing: Editing, sort: Sort, count: number) {
  editing.needRoom(count);
  const make = () => ask("puzzle.practice", { ...sort, seed: seed() });
  if ((await addMade(editing, count, make)) > 0) throw new Refusal(t("class.add.no_more"));
}
