/** A puzzle on the screen, wherever it came from. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Stage } from "../../board/Stage";
import { decorOf, type Scene } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import { revision } from "../../store";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Say } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import type { Attempt } from "./attempt";
import { Controls } from "./Controls";
import { puzzleRows, puzzleTracker } from "./puzzleTiles";
import { Rules } from "./Rules";
import { useHint } from "./useHint";
import { type Setting, useSolved } from "./useSolved";
import { Ask, useVerdict } from "./useVerdict";
import "./puzzle.css";

interface Props extends Setting {
  attempt: Attempt;
  head: ComponentChildren;
  /** A card above the notes that every puzzle has. */
  about?: ComponentChildren;
  /** More buttons beside the one that starts again. */
  extras?: ComponentChildren;
}

/** Runs the attempt's clock while the page is in view, and keeps it in step with other tabs. */
function useAttention(attempt: Attempt): void {
  useLayoutEffect(() => {
    const look = () => attempt.watch(!document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      attempt.watch(false);
    };
  }, []);
  const seen = useRef(revision.value);
  useEffect(() => {
    if (seen.current !== revision.value) void attempt.refresh();
  }, [revision.value]);
}

/** A table that isn't full can be checked, at a price that is told first. */
function earlyCheck(attempt: Attempt, left: number, close: () => void): Scene {
  if (Object.keys(attempt.work.entries).length === 0) {
    return { say: <Say text={t("puzzles.check.nothing")} />, close };
  }
  const check = () => {
    close();
    void attempt.handIn({ early: true });
  };
  const dock = (
    <Ask
      options={[
        [t("puzzles.check.back"), close],
        [t("puzzles.check"), check],
      ]}
    >
      <Say text={t("puzzles.check.ask", { count: left })} />
    </Ask>
  );
  return { dock, close };
}

export function Puzzle({ attempt, head, about, extras, ...setting }: Props) {
  const { puzzle, work } = attempt;
  const rows = puzzleRows(puzzle);
  const hidden = rows.flat().filter((tile) => tile.value === null);
  const pickable = hidden.map((tile) => tile.at);
  const left = pickable.filter((at) => !(at in work.entries)).length;
  const [selected, select] = useState<string | null>(null);
  const [pencil, setPencil] = useState(false);
  const [checking, setChecking] = useState(false);
  useTitle(setting.title);
  useAttention(attempt);

  const solved = useSolved(attempt, setting);
  const verdict = useVerdict(attempt);
  const hint = useHint(attempt, select);
  const check = checking ? earlyCheck(attempt, left, () => setChecking(false)) : null;
  const scene = solved ?? verdict ?? check ?? hint.scene;
  useLayoutEffect(() => setChecking(false), [work.entries]);
  useKeys({ escape: scene?.close ?? (selected !== null && (() => select(null))) });

  const pick = (at: string) => {
    if (scene?.onPick) return scene.onPick(at);
    if (scene?.dock || at !== hint.at) scene?.close?.();
    select(pickable.includes(at) ? at : null);
  };
  const visit = (at: string) => {
    // Reading the tiles that an explanation speaks of must not end it.
    if (!scene?.dock || (scene.onPick && pickable.includes(at))) pick(at);
  };
  const askHint = () => {
    if (scene !== hint.scene) scene?.close?.();
    if (!attempt.awaited.value) hint.more();
  };
  const handIn = () => {
    scene?.close?.();
    if (left > 0) setChecking(true);
    else void attempt.handIn();
  };
  const restart = () => {
    scene?.close?.();
    if (solved) attempt.replay();
    else attempt.restart();
    select(null);
    scrollTo(0, 0);
    announce(t("puzzles.restarted"));
  };

  // Solved tiles are turned up, as in the game, except while the proof works them out again.
  const turned = solved && !solved.close && puzzle.kind !== "odds" ? work.entries : {};
  const table = rows.map((row) => ({
    tiles: row.map((tile) => {
      const value = turned[tile.at];
      return value === undefined ? tile : { ...tile, value, state: "open" as const };
    }),
  }));
  const entered = hidden.flatMap(({ at, colour }) => {
    const value = work.entries[at];
    return value === undefined ? [] : [{ colour, value }];
  });

  return (
    <div class="puzzle" data-puzzle={puzzle.id} data-solved={solved ? "" : undefined}>
      <Stage
        head={head}
        tracker={<Tracker tiles={puzzleTracker(puzzle)} entered={entered} />}
        dock={
          scene?.dock ?? (
            <Controls
              attempt={attempt}
              tile={hidden.find((tile) => tile.at === selected)}
              full={puzzle.kind === "crack" && left === 0}
              say={scene?.say}
              pencil={pencil}
              onPencil={setPencil}
              hinting={hint.at !== undefined}
              onHint={askHint}
              onHandIn={handIn}
            />
          )
        }
        notes={
          <>
            {about}
            <Rules puzzle={puzzle} />
            <div class="cluster">
              <button type="button" class="button small" onClick={restart}>
                <Icon name="restart" />
                {t(solved ? "puzzles.replay" : "puzzles.restart")}
              </button>
              {extras}
            </div>
          </>
        }
      >
        <Board
          rows={table}
          decor={scene?.decor ?? decorOf(work)}
          pickable={solved ? [] : pickable}
          selected={scene?.dock ? null : selected}
          onPick={pick}
          onVisit={visit}
          focusHome={1}
        />
      </Stage>
    </div>
  );
}
