/** The dock while a puzzle is being solved: the task or the values, and the tools. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Picker } from "../../board/Picker";
import type { PuzzleData, TileData } from "../../generated/api";
import { announce } from "../../ui/announce";
import { Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import type { Attempt } from "./attempt";
import { spokenChange } from "./names";
import { tilesLeft } from "./outcomes";

interface Props {
  attempt: Attempt;
  tile?: TileData;
  prompt: (tile: TileData) => string;
  say?: ComponentChildren;
  /** The numbers that are in sight, which fade. */
  seen: PuzzleData["seen"];
  /** Stands in for the numbers while no tile is chosen. */
  idle: ComponentChildren;
  pencil: Signal<boolean>;
  hinting: boolean;
  onHint: () => void;
  onHandIn?: () => void;
}

export function Controls(props: Props) {
  const { attempt, tile, prompt, say, seen, idle, hinting, onHint, onHandIn } = props;
  const { puzzle, work } = attempt;
  const { atOnce } = attempt.rules;
  const pencil = props.pencil.value;
  const full = !atOnce && tilesLeft(puzzle, work.entries) === 0;
  const entry = tile && work.entries[tile.at];
  const marks = (tile && work.marks[tile.at]) ?? [];
  const written = entry !== undefined || marks.length > 0;
  const undoable = attempt.earlier.value.length > 0;

  const pick = (value: number, secondDigit?: boolean) => {
    if (!tile) return;
    if (secondDigit) attempt.retract();
    const old = attempt.work.marks[tile.at] ?? [];
    const toggled = old.includes(value) ? old.filter((mark) => mark !== value) : [...old, value];
    if (pencil) attempt.pencil(tile.at, toggled);
    else attempt.enter(tile.at, value);
    if (pencil || !atOnce) announce(spokenChange(attempt, tile.at));
  };
  const erase = () => {
    if (!tile) return;
    attempt.erase(tile.at);
    announce(spokenChange(attempt, tile.at));
  };
  const undo = () => {
    attempt.undo();
    announce(t("puzzles.undone"));
  };
  const togglePencil = () => {
    props.pencil.value = !pencil;
    announce(t(pencil ? "puzzles.pencil.off" : "puzzles.pencil.on"));
  };
  useKeys({
    p: togglePencil,
    u: undoable && undo,
    backspace: written && erase,
    delete: written && erase,
    h: onHint,
    c: !atOnce && onHandIn,
  });

  const instead = pencil ? t("puzzles.say.pencil") : full && t("puzzles.say.full");
  return (
    <>
      <div class={pencil ? "puzzle-panel pencilling" : "puzzle-panel"}>
        {say ?? (tile && <p class="say">{instead || prompt(tile)}</p>)}
        {tile || say ? (
          <Picker
            key={pencil}
            colour={tile?.colour ?? "W"}
            values={puzzle.values}
            at={tile?.at}
            disabled={!tile}
            label={t(pencil ? "puzzles.pencil" : "board.picker")}
            misses={tile?.misses}
            seen={tile && seen[tile.colour]}
            marks={pencil ? undefined : marks}
            pressed={pencil ? marks : atOnce ? undefined : entry === undefined ? [] : [entry]}
            typing={pencil || !atOnce ? "pick" : "focus"}
            onPick={pick}
          />
        ) : (
          idle
        )}
      </div>
      <div class="actions puzzle-tools">
        <Tool icon="pencil" label={t("puzzles.pencil")} pressed={pencil} onClick={togglePencil} />
        <Tool icon="erase" label={t("puzzles.erase")} disabled={!written} onClick={erase} />
        <Tool icon="undo" label={t("puzzles.undo")} disabled={!undoable} onClick={undo} />
        {attempt.offersHints && (
          <Tool
            icon="hint"
            label={t(hinting ? "puzzles.hint.more" : "puzzles.hint")}
            onClick={onHint}
          />
        )}
        {!atOnce && (
          <button
            type="button"
            class={`button small ${full ? "primary" : ""}`}
            data-primary={full ? "" : undefined}
            onClick={onHandIn}
          >
            {t("puzzles.hand_in")}
          </button>
        )}
      </div>
    </>
  );
}
