/** The screen of the kinds that are played by choosing a hidden tile and naming its number. */

import { useSignal } from "@preact/signals";
import { Board } from "../../board/Board";
import { Stage } from "../../board/Stage";
import { decorOf } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import type { PuzzleData, TileData } from "../../generated/api";
import { JOKER } from "../../generated/constants";
import { t } from "../../words/words";
import { Controls } from "./Controls";
import { type Help, LazyExplanations, useHelp } from "./help";
import type { ScreenProps } from "./kinds";
import { useMenu } from "./Menu";
import { tilesLeft } from "./outcomes";
import { boardRows, hiddenTiles, puzzleTracker } from "./puzzleTiles";
import { RuleList } from "./RuleList";
import { useChoosing } from "./useChoosing";
import "./task.css";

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

function Task({ puzzle: { kind, values } }: { puzzle: PuzzleData }) {
  return (
    <div class="puzzle-task">
      <h2>{t(`puzzles.task.${kind}`)}</h2>
      <p>{t(values.includes(JOKER) ? "puzzles.brief.jokers" : "puzzles.brief")}</p>
      <p class="puzzle-start">{t("puzzles.start")}</p>
    </div>
  );
}

function Table(props: Props & { help: Help }) {
  const { attempt, head, prompt, help } = props;
  const { puzzle, work, rules } = attempt;
  const { scene, hintAt } = help.shown.value;
  const { solved, turned, selected, board, askHint, restart } = useChoosing(attempt, help);
  const pencil = useSignal(false);
  const hidden = hiddenTiles(puzzle);
  const handIn = () => {
    scene?.close?.();
    if (tilesLeft(puzzle, work.entries) > 0) help.checkingEarly.value = true;
    else attempt.handIn();
  };

  const entered = hidden.flatMap(({ at, colour }) => {
    const value = work.entries[at];
    return value === undefined ? [] : [{ colour, value }];
  });
  const menu = useMenu(
    props,
    restart,
    <>
      <RuleList jokers={puzzle.values.includes(JOKER)} />
      <p>{t("puzzles.faded")}</p>
    </>,
  );

  return (
    <Stage
      {...menu.stage}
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
            seen={puzzle.seen}
            idle={<Task puzzle={puzzle} />}
            pencil={pencil}
            hinting={hintAt !== undefined}
            onHint={askHint}
            onHandIn={handIn}
          />
        ))
      }
      notes={
        <>
          {scene?.beside}
          {menu.stage.notes}
        </>
      }
    >
      <Board
        rows={boardRows(puzzle, { turned, numbered: Boolean(scene?.dock && scene.close) })}
        decor={
          scene?.decor ?? decorOf({ entries: rules.atOnce ? {} : work.entries, marks: work.marks })
        }
        {...board}
      />
      {menu.keysList}
    </Stage>
  );
}
