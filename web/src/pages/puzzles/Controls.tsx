/** The dock while a puzzle is being solved: the task or the values, and the tools. */

import type { ComponentChildren } from "preact";
import { Picker } from "../../board/Picker";
import { JOKER, spokenValue } from "../../board/Tile";
import type { PuzzleData, TileData } from "../../generated/api";
import { announce } from "../../ui/announce";
import { Icon, Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { list, t } from "../../words/words";
import type { Attempt } from "./attempt";
import { spokenChange } from "./names";

function Task({ puzzle: { kind, values } }: { puzzle: PuzzleData }) {
  return (
    <div class="puzzle-task">
      <h2>{t(`puzzles.task.${kind}`)}</h2>
      <p>{t(values.includes(JOKER) ? "puzzles.brief.jokers" : "puzzles.brief")}</p>
      <p class="puzzle-start">{t("puzzles.start")}</p>
    </div>
  );
}

function prompt({ puzzle }: Attempt, tile: TileData, pencil: boolean, full: boolean): string {
  if (pencil) return t("puzzles.say.pencil");
  if (full) return t("puzzles.say.full");
  if (puzzle.kind !== "crack") return t(`puzzles.say.${puzzle.kind}`);
  if (tile.misses.length === 0) return t(`puzzles.say.${tile.colour}`);
  return t("puzzles.say.missed", { values: list(tile.misses.map(spokenValue)) });
}

interface Props {
  attempt: Attempt;
  tile?: TileData;
  /** Whether every hidden tile of a crack has an entry. */
  full: boolean;
  say?: ComponentChildren;
  pencil: boolean;
  onPencil: (on: boolean) => void;
  hinting: boolean;
  onHint: () => void;
  onHandIn: () => void;
}

export function Controls(props: Props) {
  const { attempt, tile, full, say, pencil, onPencil, hinting, onHint, onHandIn } = props;
  const { puzzle, work } = attempt;
  const crack = puzzle.kind === "crack";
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
    announce(spokenChange(attempt, tile.at));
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
    onPencil(!pencil);
    announce(t(pencil ? "puzzles.pencil.off" : "puzzles.pencil.on"));
  };
  useKeys({
    p: togglePencil,
    u: undoable && undo,
    backspace: written && erase,
    delete: written && erase,
    h: onHint,
    c: crack && onHandIn,
  });

  return (
    <>
      <div class="puzzle-panel">
        {say ?? (tile && <p class="say">{prompt(attempt, tile, pencil, full)}</p>)}
        {tile || say ? (
          <Picker
            key={pencil}
            colour={tile?.colour ?? "W"}
            values={puzzle.values}
            at={tile?.at}
            disabled={!tile}
            label={t(pencil ? "puzzles.pencil" : "board.picker")}
            misses={tile?.misses}
            seen={tile && puzzle.seen[tile.colour]}
            marks={pencil ? undefined : marks}
            pressed={pencil ? marks : crack ? (entry === undefined ? [] : [entry]) : undefined}
            typing={pencil || crack ? "pick" : "focus"}
            onPick={pick}
          />
        ) : (
          <Task puzzle={puzzle} />
        )}
      </div>
      <div class="actions puzzle-tools">
        <Tool icon="pencil" label={t("puzzles.pencil")} pressed={pencil} onClick={togglePencil} />
        <Tool icon="erase" label={t("puzzles.erase")} disabled={!written} onClick={erase} />
        <Tool icon="undo" label={t("puzzles.undo")} disabled={!undoable} onClick={undo} />
        <button
          type="button"
          class="button small"
          aria-label={hinting ? t("puzzles.hint.more.spoken") : undefined}
          onClick={onHint}
        >
          <Icon name="hint" />
          {t(hinting ? "puzzles.hint.more" : "puzzles.hint")}
        </button>
        {crack && (
          <button type="button" class={`button small ${full ? "primary" : ""}`} onClick={onHandIn}>
            {t("puzzles.hand_in")}
          </button>
        )}
      </div>
    </>
  );
}
