/** A slip in a mystery. It is told alike whatever the number was; "Why not?" tells them apart. */

import { useLayoutEffect, useState } from "preact/hooks";
import { refutationLines } from "../../../board/proof/lines";
import { type Decors, decorOf, lighting, type Scene } from "../../../board/scene";
import { useWalk } from "../../../board/useWalk";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import { Refused, Say } from "../../../ui/Say";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import type { Entries } from "../outcomes";
import { Ask, type Options } from "./Ask";
import "./slip.css";

function supposing(example: Entries): Decors {
  const tiles = Object.entries(example);
  return Object.fromEntries(tiles.map(([at, entry]) => [at, { entry, supposed: true }]));
}

export function useSlip(attempt: Attempt): Scene | null {
  const { puzzle, work } = attempt;
  const slip = attempt.verdict.value?.outcome === "slip" ? attempt.verdict.value : null;
  const { kind, text } = puzzle;
  const { reply, error } = useReply("puzzle.judge", slip && { kind, text, entries: slip.entries });
  const [wantsWhy, setWantsWhy] = useState(false);
  useLayoutEffect(() => setWantsWhy(false), [slip]);
  const close = () => attempt.dismiss();
  const walk = useWalk(
    slip &&
      wantsWhy &&
      reply?.outcome === "wrong" && {
        lines: refutationLines(reply.steps, slip.entries),
        finish: { label: t("board.retry"), act: close },
        close,
      },
  );

  const [named] = Object.entries(slip?.entries ?? {}).filter(([at]) => !(at in work.entries));
  if (!named) return null;
  if (walk) return walk;
  const [at, number] = named;
  const retry: Options = [[t("board.retry"), close]];
  if (wantsWhy && reply) {
    const dock = (
      <Ask options={retry}>
        <h2 class="slip supposed-table">{t("mysteries.suppose")}</h2>
        <Say text={reply.text} />
      </Ask>
    );
    return { decor: lighting(supposing(reply.example), at, "focus"), dock, close };
  }
  const letter = attempt.kind.letters?.(puzzle)[at] ?? "";
  const said = t("mysteries.slip.say", { letter, number });
  const dock = (
    <Ask options={wantsWhy ? retry : [[t("board.why_not"), () => setWantsWhy(true)], ...retry]}>
      <h2 class="slip">{t("mysteries.slip")}</h2>
      <Say text={`${t("mysteries.slip")}. ${said}`}>{said}</Say>
      {wantsWhy && !error && <Waiting text={t("puzzles.verdict.waiting")} />}
      {wantsWhy && error && <Refused reason={error} />}
    </Ask>
  );
  return { decor: lighting(decorOf({ entries: {}, marks: work.marks }), at, "focus"), dock, close };
}
