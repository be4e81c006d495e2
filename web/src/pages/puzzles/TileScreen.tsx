/** The screen of the kinds that are played by choosing a hidden tile and naming its number. */

import { useSignal } from "@preact/signals";
import { Board } from "../../board/Board";
import { Stage } from "../../board/Stage";
import { decorOf } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import type { TileData } from "../../generated/api";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import { Controls } from "./Controls";
import { type Help, LazyExplanations, useHelp } from "./help";
import type { ScreenProps } from "./kinds";
import { Menu } from "./Menu";
import { tilesLeft } from "./outcomes";
import { boardRows, hiddenTiles, puzzleTracker } from "./puzzleTiles";

interface Props extends ScreenProps {
  /** The question about the chosen tile. */
  prompt: (tile: TileData) => string;
}

export function TileScreen(props: Props) {
  const help = useHelp();
  return (
    <>
      <Table {...props} help={help} />
      <LazyExplanations {...props} help={help} />
    </>
  );
}

function Table({ attempt, head, about, extras, prompt, help }: Props & { help: Help }) {
  const { puzzle, work, rules } = attempt;
  const solved = attempt.progress.value.solvedOn !== null;
  const { scene, hintAt, moreHint } = help.shown.value;
  const pencil = useSignal(false);
  // Right tiles are turned up, as in the game, except while the proof works them out again.
  const turned = rules.turnsUp && (solved ? !scene?.close : rules.atOnce) ? work.entries : {};
  const hidden = hiddenTiles(puzzle);
  const pickable = solved ? [] : hidden.map(({ at }) => at).filter((at) => !(at in turned));
  const selected = pickable.find((at) => at === help.selected.value) ?? null;
  const select = (at: string | null) => {
    help.selected.value = at;
  };
  useKeys({ escape: scene?.close ?? (selected !== null && (() => select(null))) });

  const pick = (at: string) => {
    if (scene?.onPick) return scene.onPick(at);
    if (scene?.dock || at !== hintAt) scene?.close?.();
    select(at);
  };
  const visit = (at: string) => {
    // Reading the tiles that an explanation speaks of must not end it.
    if (!scene?.dock || (scene.onPick && pickable.includes(at))) pick(at);
  };
  const askHint = () => {
    if (moreHint) return moreHint();
    scene?.close?.();
    help.hintFor.value = work;
  };
  const handIn = () => {
    scene?.close?.();
    if (tilesLeft(puzzle, work.entries) > 0) help.checkingEarly.value = true;
    else attempt.handIn();
  };
  const restart = () => {
    scene?.close?.();
    select(null);
  };

  const entered = hidden.flatMap(({ at, colour }) => {
    const value = work.entries[at];
    return value === undefined ? [] : [{ colour, value }];
  });
  return (
    <Stage
      head={head}
      tracker={<Tracker tiles={puzzleTracker(puzzle)} entered={entered} />}
      dock={
        scene?.dock ??
        (!solved && (
          <Controls
            attempt={attempt}
            tile={hidden.find((tile) => tile.at === selected)}
            prompt={prompt}
            say={scene?.say}
            pencil={pencil}
            hinting={hintAt !== undefined}
            onHint={askHint}
            onHandIn={handIn}
          />
        ))
      }
      notes={<Menu attempt={attempt} about={about} extras={extras} onRestart={restart} />}
      notesButton={{ label: t("puzzles.menu"), icon: "settings" }}
    >
      <Board
        rows={boardRows(puzzle, { turned, numbered: Boolean(scene?.dock && scene.close) })}
        decor={
          scene?.decor ?? decorOf({ entries: rules.atOnce ? {} : work.entries, marks: work.marks })
        }
        pickable={pickable}
        selected={scene?.dock ? null : selected}
        onPick={pick}
        onVisit={visit}
        focusHome={1}
      />
    </Stage>
  );
}
