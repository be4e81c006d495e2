/** What stands beside a puzzle, or in its menu: starting again, and how it works. */

import type { ComponentChildren } from "preact";
import { SoundSwitch } from "../../shared/sounds/SoundSwitch";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { useShortcuts } from "../../ui/keys";
import { t } from "../../words/words";
import type { Attempt } from "./attempt";
import type { ScreenProps, Setting } from "./kinds";

interface Props extends Pick<Setting, "about" | "extras"> {
  attempt: Attempt;
  keysButton: ComponentChildren;
  onRestart: () => void;
  /** The rules of this kind of puzzle. */
  children: ComponentChildren;
}

/**
 * All that a puzzle's screen needs for its menu: `stage` is for its `Stage`, `keysList` goes in
 * the table, and `keysButton` may be shown once more. A kind in which no tile is picked gives
 * its `ownKeys`.
 */
export function useMenu(
  props: ScreenProps,
  onRestart: () => void,
  rules: ComponentChildren,
  ownKeys?: [string, string][],
) {
  const { button, list } = usePuzzleShortcuts(props.attempt, ownKeys);
  const notes = (
    <Menu {...props} keysButton={button} onRestart={onRestart}>
      {rules}
    </Menu>
  );
  const notesButton = { label: t("puzzles.menu"), icon: "settings" } as const;
  return { stage: { notes, notesButton }, keysButton: button, keysList: list };
}

function usePuzzleShortcuts({ rules, offersHints }: Attempt, ownKeys?: [string, string][]) {
  const keys: [string, string][] = ownKeys ?? [
    ["P", t("puzzles.keys.pencil")],
    ["Backspace", t("puzzles.erase")],
    ["U", t("puzzles.undo")],
    ["H", t("puzzles.keys.hint")],
    ["N B", t("puzzles.keys.steps")],
    ["C", t("puzzles.keys.hand_in")],
    ["Esc", t("puzzles.keys.escape")],
  ];
  const unused = [rules.atOnce && "C", !offersHints && "H"];
  return useShortcuts({ keys: keys.filter(([key]) => !unused.includes(key)), board: !ownKeys });
}

function Menu({ attempt, about, extras, keysButton, onRestart, children }: Props) {
  const { kind } = attempt.puzzle;
  const solved = attempt.progress.value.solvedOn;
  const restart = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // On a phone this is in a sheet, which would hide the empty table.
    currentTarget.closest("dialog")?.dispatchEvent(new Event("cancel"));
    onRestart();
    if (solved) attempt.replay();
    else attempt.restart();
    announce(t("puzzles.restarted"));
  };
  return (
    <>
      <div class="cluster">
        <SoundSwitch class="small" />
        <button type="button" class="button small" onClick={restart}>
          <Icon name="restart" />
          {t(solved ? "puzzles.replay" : "puzzles.restart")}
        </button>
        {extras}
      </div>
      {about}
      <section class="card stack small">
        <div class="card-head">
          <h2>{t("puzzles.rules")}</h2>
          {keysButton}
        </div>
        <p>
          <strong>{t(`puzzles.task.${kind}`)}</strong> {t(`puzzles.about.${kind}`)}
        </p>
        {children}
      </section>
    </>
  );
}
