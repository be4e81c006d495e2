/** The bots as the site shows them: a name and a portrait for each level. */

import { signal } from "@preact/signals";
import { BOTS } from "../generated/constants";
import { t } from "../words/words";
import type { Drawing } from "./more-portraits";
import "./portrait.css";

export type BotLevel = (typeof BOTS)[number];

export function botLevel(bot: string | null): BotLevel | undefined {
  return BOTS.find((level) => level === bot);
}

/** The bots that appear in puzzles and speak there. Only they are in the first download. */
const PUZZLE_ANIMALS = ["novice", "counter", "reader", "master"] as const;
export type PuzzleAnimal = (typeof PUZZLE_ANIMALS)[number];

export function puzzleAnimal(bot: string | null): PuzzleAnimal | undefined {
  return PUZZLE_ANIMALS.find((level) => level === bot);
}

export function botName(bot: string): string {
  const level = botLevel(bot);
  return level ? t(`bot.${level}.name`) : bot;
}

const FIRST_DRAWINGS: Record<PuzzleAnimal | "person", Drawing> = {
  novice: [
    ["none", "M23 13c-1-4-3-5-5-5M24 13c0-4 1-6 4-7"],
    ["ochre", "M9 29c0-10 6-16 15-16s15 6 15 16c0 8-6 13-15 13S9 37 9 29z"],
    ["cream", "M14 38c1-6 5-8 10-8s9 2 10 8c-3 3-6 4-10 4s-7-1-10-4z"],
    ["chalk", "m20 27 4-3 4 3-4 5z"],
    ["ink", "M17 22a1.5 1.5 0 1 0 .01 0M31 22a1.5 1.5 0 1 0 .01 0"],
  ],
  counter: [
    ["umber", "M13 20c-3-5-3-10-1-14 4 2 7 6 8 10zM35 20c3-5 3-10 1-14-4 2-7 6-8 10z"],
    ["umber", "M24 14c8 0 12 5 13 11 5 7 0 16-13 16S6 32 11 25c1-6 5-11 13-11z"],
    ["cream", "M24 29c-5-3-10 0-9 4s6 4 9 2c3 2 8 2 9-2s-4-7-9-4z"],
    ["cream", "M22 35.5V40h4v-4.5"],
    ["none", "M24 30v5"],
    ["ink", "M22 28h4l-2 2.5zM18 21a1.6 1.6 0 1 0 .01 0M30 21a1.6 1.6 0 1 0 .01 0"],
  ],
  reader: [
    ["slate", "M10 8l8 5c4-1 8-1 12 0l8-5c1 5 0 7 0 9 4 13-2 25-14 25S6 30 10 17c0-2-1-4 0-9z"],
    ["cream", "M17.5 17a6.5 6.5 0 1 0 .01 0M30.5 17a6.5 6.5 0 1 0 .01 0"],
    ["ochre", "m21.5 28 2.5-2 2.5 2-2.5 5z"],
    ["ink", "M18 21.5a2.2 2.2 0 1 0 .01 0M30 21.5a2.2 2.2 0 1 0 .01 0"],
    ["none", "m17 35 2 2 2-2M27 35l2 2 2-2"],
  ],
  master: [
    ["chalk", "M9 7l11 8h8l11-8c1 6 0 11-1 14l4 7-18 14L6 28l4-7c-1-3-2-8-1-14z"],
    [
      "cream",
      "M6 28c8-1 14 3 18 12 4-9 10-13 18-12L24 42zM12.5 13l4 3-3.5 2.5zM35.5 13l-4 3 3.5 2.5z",
    ],
    [
      "ink",
      "M21.5 38h5L24 41.5zM15 24c3 0 5 1 5.5 3-3 0-5-1-5.5-3zM33 24c-3 0-5 1-5.5 3 3 0 5-1 5.5-3z",
    ],
  ],
  person: [
    ["slate", "M10 40c1-8 7-10 14-10s13 2 14 10c-8 6-20 6-28 0z"],
    ["cream", "M24 11a8.5 8.5 0 1 0 .01 0"],
  ],
};

const loaded = signal<Partial<Record<BotLevel | "person", Drawing>>>(FIRST_DRAWINGS);

async function loadTheRest(): Promise<void> {
  const { drawings } = await import("./more-portraits");
  loaded.value = { ...FIRST_DRAWINGS, ...drawings } satisfies Record<BotLevel, Drawing>;
}

export function Portrait({ bot }: { bot: string | null }) {
  const drawing = loaded.value[botLevel(bot) ?? "person"];
  // If the download fails the badge stays blank, and a name stands beside it.
  if (!drawing) loadTheRest().catch(() => undefined);
  return (
    <svg class="portrait" viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="23.5" />
      {drawing?.map(([pigment, path]) => (
        <path key={path} class={pigment} d={path} />
      ))}
    </svg>
  );
}
