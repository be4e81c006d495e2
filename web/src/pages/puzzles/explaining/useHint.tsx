/** A hint in three depths: where to look, which technique, and the step itself. */

import { useLayoutEffect, useState } from "preact/hooks";
import { proofLines, refutationLines } from "../../../board/proof/lines";
import { decorOf, lighting, type Scene } from "../../../board/scene";
import { useWalk, type Walk } from "../../../board/useWalk";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { PuzzleData, PuzzleHint } from "../../../generated/api";
import { link } from "../../../router";
import { announce } from "../../../ui/announce";
import { Refused, Say } from "../../../ui/Say";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import type { Help } from "../help";
import { spokenChange } from "../names";
import { placeOf } from "../puzzleTiles";

const DEEPEST = 3;

function walkOf(hint: PuzzleHint, attempt: Attempt, close: () => void): Walk {
  const { at, steps, wrong } = hint;
  const [value] = wrong ? [] : (steps.at(-1)?.values ?? []);
  const act = () => {
    close();
    if (value === undefined) attempt.erase(at);
    else attempt.enter(at, value);
    if (!attempt.rules.atOnce) announce(spokenChange(attempt, at));
  };
  const { atOnce, everyTile } = attempt.rules;
  const enter = atOnce && everyTile ? "puzzles.hint.turn_up" : "puzzles.hint.enter";
  const label = t(wrong ? "puzzles.hint.erase" : enter);
  const { work } = attempt;
  return {
    lines: wrong ? refutationLines(steps, work.entries) : proofLines(steps, decorOf(work)),
    finish: { label, act },
    close,
  };
}

function Pointer({ hint, depth, puzzle }: { hint: PuzzleHint; depth: number; puzzle: PuzzleData }) {
  if (depth === 1)
    return <Say text={`${placeOf(puzzle, hint.at)}. ${hint.where}`}>{hint.where}</Say>;
  const name = hint.steps.at(-1)?.name ?? "";
  const named = hint.how.startsWith(name);
  return (
    <Say text={hint.how}>
      {named && <a href={link("learn", "technique", hint.technique)}>{name}</a>}
      {named ? hint.how.slice(name.length) : hint.how}
    </Say>
  );
}

export function useHint(attempt: Attempt, help: Help): Help["shown"]["value"] {
  const { kind, text } = attempt.puzzle;
  const asked = help.hintFor.value;
  const [depth, setDepth] = useState(0);
  const { work } = attempt;
  const close = () => {
    help.hintFor.value = null;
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
    help.selected.value = hint.at;
  }, [Boolean(hint)]);
  // It stays while the player pencils towards it, and goes when an entry changes.
  const overtaken = asked && JSON.stringify(asked.entries) !== JSON.stringify(work.entries);
  useLayoutEffect(() => {
    if (overtaken) close();
  }, [overtaken]);

  const walk = useWalk(hint && depth === DEEPEST && walkOf(hint, attempt, close));
  const more = () => hint && open(hint, Math.min(depth + 1, DEEPEST));

  function scene(): Scene {
    if (error) return { say: <Refused reason={error} />, close };
    if (!reply) return { say: <Waiting text={t("puzzles.hint.waiting")} />, close };
    if (!hint) return { say: <Say text={t("puzzles.hint.none")} />, close };
    const decor = lighting(decorOf(work), hint.at, hint.wrong ? "wrong" : "focus");
    const letter = hint.steps.at(-1)?.letters[hint.at];
    return {
      decor: { ...decor, [hint.at]: { ...decor[hint.at], letter } },
      clue: depth > 1 ? hint.steps.at(-1)?.beats.find(({ clue }) => clue)?.clue : undefined,
      say: <Pointer hint={hint} depth={depth || 1} puzzle={attempt.puzzle} />,
      close,
    };
  }
  return asked ? { scene: walk ?? scene(), hintAt: hint?.at, moreHint: more } : {};
}
