/** What the animals say of a solved puzzle: each in its own voice, and fitting how it went. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { PuzzleData } from "../../../generated/api";
import type { PuzzleProgress } from "../../../store";
import { botName, Portrait, type PuzzleAnimal, puzzleAnimal } from "../../../ui/Portrait";
import { t } from "../../../words/words";
import type { Level } from "../library";
import { howFound } from "./result";

export interface Reaction {
  bot: PuzzleAnimal;
  text: string;
}

/** Who drops by where none of the puzzles' animals sits at the table. */
const VISITORS: Record<Level, PuzzleAnimal> = {
  easy: "novice",
  medium: "counter",
  hard: "reader",
  table: "master",
  mystery: "master",
};

export function reactionsTo(puzzle: PuzzleData, progress: PuzzleProgress): Reaction[] {
  const seated = puzzle.seating?.seats.flatMap(({ bot }) => puzzleAnimal(bot) ?? []) ?? [];
  const bots = seated.length > 0 ? [...new Set(seated)] : [VISITORS[puzzle.level]];
  // Neighbouring days, and neighbours in a pack, get different lines.
  const line = Number(puzzle.id.replace(/\D/g, "").at(-1)) % 2 ? "1" : "2";
  return bots.map((bot) => ({ bot, text: t(`finish.says.${bot}.${howFound(progress)}.${line}`) }));
}

export function spokenReaction({ bot, text }: Reaction): string {
  return t("mysteries.said", { name: botName(bot), text });
}

export function Reactions({ reactions }: { reactions: Reaction[] }) {
  const ref = useRef<HTMLUListElement>(null);
  // Above a mystery's clues, which may have been scrolled to the last.
  useLayoutEffect(() => {
    ref.current?.closest(".scroller-view")?.scrollTo({ top: 0 });
  }, []);
  return (
    <ul ref={ref} class="reactions">
      {reactions.map(({ bot, text }) => (
        <li key={bot}>
          <Portrait bot={bot} />
          <p>
            <b>{botName(bot)}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
