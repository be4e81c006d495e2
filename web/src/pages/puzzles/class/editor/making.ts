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

/** Each is added as it comes. */
async function addMade(
  editing: Editing,
  count: number,
  make: () => Promise<{ puzzle: PuzzleRequest | null }>,
): Promise<void> {
  let left = count;
  for (let tried = 0; left > 0; tried++) {
    if (tried === count * TRIES_A_PUZZLE) throw new Refusal(t("class.add.no_more"));
    const { puzzle } = await make();
    if (puzzle && !editing.has(puzzle)) {
      editing.add(puzzle);
      left--;
    }
  }
}

/** The pack's own come first, as they need no Python. The rest are made after their example. */
export async function addByIdea(editing: Editing, pack: Pack, level: IdeaLevel, count: number) {
  editing.needRoom(count);
  const { puzzles, techniques } = pack;
  const levelOf = (place: number) =>
    IDEA_LEVELS[Math.floor((place * IDEA_LEVELS.length) / puzzles.length)];
  const atLevel = puzzles.filter((_, place) => levelOf(place) === level);
  const models = atLevel.length > 0 ? atLevel : puzzles;
  const unused = models.filter((model) => !editing.has(model)).slice(0, count);
  editing.add(...unused);
  await addMade(editing, count - unused.length, async () => {
    const model = models[seed() % models.length];
    if (!model) return { puzzle: null };
    return ask("set.vary", { kind: model.kind, text: model.text, techniques, seed: seed() });
  });
}

export async function addGenerated(editing: Editing, sort: Sort, count: number) {
  editing.needRoom(count);
  await addMade(editing, count, () => ask("puzzle.practice", { ...sort, seed: seed() }));
}
