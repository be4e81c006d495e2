/** A hint in three depths: where to look, which technique, and the step itself. */

import { useLayoutEffect, useState } from "preact/hooks";
import { proofLines } from "../../board/Proof";
import { decorOf, lighting, type Scene } from "../../board/scene";
import { placeName } from "../../board/Tile";
import { refutationLines, useWalk, type Walk } from "../../board/useWalk";
import { useReply } from "../../core/useReply";
import type { PuzzleData, PuzzleHint } from "../../generated/api";
import { link } from "../../router";
import { announce } from "../../ui/announce";
import { Refused, Say } from "../../ui/Say";
import { t } from "../../words/words";
import type { Attempt, Work } from "./attempt";
import { spokenChange } from "./names";

const DEEPEST = 3;

function walkOf(hint: PuzzleHint, attempt: Attempt, close: () => void): Walk {
  const { at, steps, wrong, chances } = hint;
  const values = steps.at(-1)?.values ?? [];
  const [value] = values.length === 1 ? values : [];
  const act = () => {
    close();
    if (wrong) attempt.erase(at);
    else if (value === undefined) attempt.pencil(at, values);
    else attempt.enter(at, value);
    announce(spokenChange(attempt, at));
  };
  const label = t(`puzzles.hint.${wrong ? "erase" : value === undefined ? "pencil" : "enter"}`);
  const { work } = attempt;
  return {
    lines: wrong ? refutationLines(steps, work.entries) : proofLines(steps, decorOf(work)),
    chances: chances.length > 0 ? { [at]: chances } : undefined,
    finish: { label, act },
    close,
  };
}

function Pointer({ hint, depth, puzzle }: { hint: PuzzleHint; depth: number; puzzle: PuzzleData }) {
  if (depth === 1) return <Say text={`${placeName(hint.at)}. ${hint.where}`}>{hint.where}</Say>;
  const name = hint.steps.at(-1)?.name ?? "";
  const named = puzzle.kind !== "odds" && hint.how.startsWith(name);
  return (
    <Say text={hint.how}>
      {named && <a href={link("learn", "technique", hint.technique)}>{name}</a>}
      {named ? hint.how.slice(name.length) : hint.how}
    </Say>
  );
}

export interface Hinting {
  scene: Scene | null;
  /** The tile that the hint on show is about. */
  at?: string;
  /** Asks for a hint, or for more of the one on show. */
  more: () => void;
}

export function useHint(attempt: Attempt, select: (at: string) => void): Hinting {
  const { kind, text } = attempt.puzzle;
  const [asked, setAsked] = useState<Work | null>(null);
  const [depth, setDepth] = useState(0);
  const { work } = attempt;
  const close = () => {
    setAsked(null);
    setDepth(0);
  };
  const { reply, error } = useReply("puzzle.hint", asked && { kind, text, ...asked });
  const hint = reply?.hint;
  const open = (hint: PuzzleHint, depth: number) => {
    attempt.noteHint(hint, depth);
    setDepth(depth);
  };

  useLayoutEffect(() => {
    if (!hint) return;
    open(hint, Math.max(attempt.depthOf(hint), 1));
    select(hint.at);
  }, [Boolean(hint)]);
  // It stays while the player pencils towards it, and goes once it is followed or overtaken.
  const followed = hint && String(work.marks[hint.at]) === String(hint.steps.at(-1)?.values);
  const overtaken = asked && JSON.stringify(asked.entries) !== JSON.stringify(work.entries);
  const spent = overtaken || (followed && asked?.marks[hint.at] !== work.marks[hint.at]);
  useLayoutEffect(() => {
    if (spent) close();
  }, [spent]);

  const walk = useWalk(hint && depth === DEEPEST && walkOf(hint, attempt, close));
  const more = () => (hint ? open(hint, Math.min(depth + 1, DEEPEST)) : setAsked(work));

  function scene(): Scene {
    if (error) return { say: <Refused reason={error} />, close };
    if (!reply) return { say: <p class="say">{t("puzzles.hint.waiting")}</p>, close };
    if (!hint) return { say: <Say text={t("puzzles.hint.none")} />, close };
    return {
      decor: lighting(decorOf(work), hint.at, hint.wrong ? "wrong" : "focus"),
      say: <Pointer hint={hint} depth={depth || 1} puzzle={attempt.puzzle} />,
      close,
    };
  }
  return { scene: asked && (walk ?? scene()), at: hint?.at, more };
}
