/** The verdict on an answer that isn't right, and "Why not?". */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Bars, highest, spokenChances } from "../../../board/Bars";
import { refutationLines } from "../../../board/proof/lines";
import { type Decors, decorOf, lighting, type Scene } from "../../../board/scene";
import { useWalk } from "../../../board/useWalk";
import { python } from "../../../core/requests";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { PuzzleVerdict } from "../../../generated/api";
import { Refused, Say } from "../../../ui/Say";
import { percent, t } from "../../../words/words";
import type { Attempt, Verdict } from "../attempt";
import { type Entries, slipsIn, tilesLeft } from "../outcomes";
import { placeOf } from "../puzzleTiles";
import { Ask, type Options } from "./Ask";

function bestChances({ chances }: PuzzleVerdict): Decors {
  const tiles = Object.entries(chances);
  return Object.fromEntries(tiles.map(([at, own]) => [at, { caption: percent(highest(own)) }]));
}

/**
 * The entries to have explained, and the tile to light until the explanation comes. Of several wrong
 * entries the core picks the one that is easiest to refute. While Python loads, the player is shown
 * the first instead, so the explanation has to be about that one.
 */
function toExplain({ puzzle, rules, work }: Attempt, { entries }: Verdict): [Entries, string?] {
  if (rules.atOnce) return [entries, Object.keys(entries).find((at) => !(at in work.entries))];
  const [first, ...others] = slipsIn(puzzle, entries).map(([at]) => at);
  if (others.length > 0 && python.status.peek().state === "ready") return [entries];
  const kept = Object.entries(entries).filter(([at]) => !others.includes(at));
  return [Object.fromEntries(kept), first];
}

export function useVerdict(attempt: Attempt): Scene | null {
  const { puzzle } = attempt;
  const verdict = attempt.verdict.value?.outcome === "slip" ? null : attempt.verdict.value;
  const [asked, blamed] = useMemo(() => (verdict ? toExplain(attempt, verdict) : []), [verdict]);
  const { reply, error } = useReply(
    "puzzle.judge",
    asked && verdict?.outcome !== "unfinished"
      ? { kind: puzzle.kind, text: puzzle.text, entries: asked }
      : null,
  );
  const [wantsWhy, setWantsWhy] = useState(false);
  /** While chances are compared: the tile that is looked at. */
  const [compared, setCompared] = useState<string | null>(null);
  useLayoutEffect(() => {
    setWantsWhy(false);
    setCompared(null);
  }, [verdict]);
  const close = () => attempt.dismiss();
  const walk = useWalk(
    asked &&
      wantsWhy &&
      reply?.outcome === "wrong" && {
        lines: refutationLines(reply.steps, asked),
        finish: { label: t("board.retry"), act: close },
        close,
      },
  );

  if (!verdict || verdict.outcome === "slip") return null;
  if (walk) return walk;
  const { outcome, entries } = verdict;
  if (outcome === "unfinished") {
    const count = tilesLeft(puzzle, entries);
    return { say: <Say text={t("puzzles.verdict.unfinished", { count })} />, close };
  }

  const at = reply?.at ?? blamed ?? null;
  const text = reply?.text ?? t(`puzzles.verdict.${outcome}`);
  const own = decorOf({ entries, marks: attempt.work.marks });
  const said = <Say text={at ? `${placeOf(puzzle, at)}. ${text}` : text}>{text}</Say>;
  const retry: Options = [[t("board.retry"), close]];
  const both: Options = [[t("board.why_not"), () => setWantsWhy(true)], ...retry];
  if (outcome === "wrong" || !reply || !at) {
    const waits = !reply && !error && (wantsWhy || outcome !== "wrong");
    const dock = (
      <Ask options={waits || error ? retry : both}>
        {said}
        {waits && <Waiting text={t("puzzles.verdict.waiting")} />}
        {error && <Refused reason={error} />}
      </Ask>
    );
    return { decor: lighting(own, at, outcome === "wrong" ? "wrong" : "focus"), dock, close };
  }
  if (outcome === "unproven") {
    const decor = lighting(decorOf({ entries: reply.example }), at, "focus");
    return { decor, dock: <Ask options={retry}>{said}</Ask>, close };
  }

  const why = compared ?? (wantsWhy ? at : null);
  const shown = why ?? at;
  const chances = reply.chances[shown] ?? [];
  const top = highest(Object.values(reply.chances).flat());
  const compare = t("puzzles.compare");
  return {
    decor: lighting(why ? bestChances(reply) : own, shown, "focus"),
    onPick: why ? setCompared : undefined,
    close,
    dock: (
      <Ask options={why ? retry : both}>
        {why ? <Say text={why === at ? compare : spokenChances(chances)}>{compare}</Say> : said}
        <Bars chances={chances} marked={entries[shown]} top={top} />
      </Ask>
    ),
  };
}
