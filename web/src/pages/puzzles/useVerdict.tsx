/** The verdict on an answer that isn't right, and "Why not?". */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Bars, highest, spokenChances } from "../../board/Bars";
import { type Decors, decorOf, lighting, type Scene } from "../../board/scene";
import { placeName } from "../../board/Tile";
import { Leading, refutationLines, useWalk } from "../../board/useWalk";
import { useReply } from "../../core/useReply";
import type { PuzzleVerdict } from "../../generated/api";
import { Refused, Say } from "../../ui/Say";
import { percent, t } from "../../words/words";
import type { Attempt } from "./attempt";

interface AskProps {
  /** The first is the one that leads on. */
  options: [label: string, act: () => void][];
  children: ComponentChildren;
}

export function Ask({ options, children }: AskProps) {
  return (
    <Leading stage={options.length}>
      {children}
      <div class="actions">
        {options.map(([label, act], index) => (
          <button
            key={label}
            type="button"
            class={index ? "button" : "button primary"}
            onClick={act}
          >
            {label}
          </button>
        ))}
      </div>
    </Leading>
  );
}

function bestChances({ chances }: PuzzleVerdict): Decors {
  const tiles = Object.entries(chances);
  return Object.fromEntries(tiles.map(([at, own]) => [at, { caption: percent(highest(own)) }]));
}

export function useVerdict(attempt: Attempt): Scene | null {
  const { puzzle } = attempt;
  const entries = attempt.handed.value;
  const { reply, error } = useReply(
    "puzzle.judge",
    entries && { kind: puzzle.kind, text: puzzle.text, entries },
  );
  /** Once "Why not?" is asked: the tile that is looked at. */
  const [why, setWhy] = useState<string | null>(null);
  useLayoutEffect(() => setWhy(null), [entries]);
  const close = () => attempt.dismiss();
  const walk = useWalk(
    entries &&
      why !== null &&
      reply?.outcome === "wrong" && {
        lines: refutationLines(reply.steps, entries),
        finish: { label: t("board.retry"), act: close },
        close,
      },
  );

  if (!entries) return null;
  if (walk) return walk;
  if (error) return { say: <Refused reason={error} />, close };
  if (!reply || reply.outcome === "right" || attempt.awaited.value) {
    return { say: <Say text={t("puzzles.waiting")} /> };
  }

  const { outcome, at, text } = reply;
  const own = decorOf({ entries, marks: attempt.work.marks });
  const said = <Say text={at ? `${placeName(at)}. ${text}` : text}>{text}</Say>;
  const retry: AskProps["options"] = [[t("board.retry"), close]];
  const both: AskProps["options"] = [[t("board.why_not"), () => setWhy(at)], ...retry];
  if (outcome === "unfinished" || !at) return { say: said, close };
  if (outcome === "wrong") {
    return { decor: lighting(own, at, "wrong"), dock: <Ask options={both}>{said}</Ask>, close };
  }
  if (outcome === "unproven") {
    const decor = lighting(decorOf({ entries: reply.example }), at, "focus");
    return { decor, dock: <Ask options={retry}>{said}</Ask>, close };
  }

  const shown = why ?? at;
  const chances = reply.chances[shown] ?? [];
  const top = highest(Object.values(reply.chances).flat());
  const compare = t("puzzles.compare");
  return {
    decor: lighting(why ? bestChances(reply) : own, shown, "focus"),
    onPick: why ? setWhy : undefined,
    close,
    dock: (
      <Ask options={why ? retry : both}>
        {why ? <Say text={why === at ? compare : spokenChances(chances)}>{compare}</Say> : said}
        <Bars chances={chances} marked={entries[shown]} top={top} />
      </Ask>
    ),
  };
}
