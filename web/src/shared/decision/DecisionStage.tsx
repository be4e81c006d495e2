/** A game so far, and a choice among a few moves. What a choice leads to is up to the caller. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { SeatBoard } from "../../board/SeatBoard";
import { Stage } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import type { GameSoFar, PastTurn } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { useKeys, useNumberKeys } from "../../ui/keys";
import { Say } from "../../ui/Say";
import { t } from "../../words/words";
import { PastTurns } from "./PastTurns";
import "./decision.css";

export interface OptionMark {
  verdict?: "right" | "wrong";
  /** A few words under the option, such as its chance of winning. */
  figure?: string;
}

interface Props extends Pick<ComponentProps<typeof Stage>, "head" | "notes" | "notesButton"> {
  game: GameSoFar;
  /** Without it the options are only shown. */
  onChoose?: (option: number) => void;
  /** By option. */
  marks?: (OptionMark | undefined)[];
  /** In place of the question. */
  say?: ComponentChildren;
  /** A reason that is too long for the dock. It stands above the turns. */
  explanation?: ComponentChildren;
  /** A `Tool` beside the question, such as the hint. */
  tool?: ComponentChildren;
  /** Buttons under the options. */
  actions?: ComponentChildren;
  /** Added to the table as it is now. */
  decor?: Decors;
}

function Options({ game, onChoose, marks = [] }: Pick<Props, "game" | "onChoose" | "marks">) {
  // A digit may be the value that a player means to guess, so it only moves the focus.
  useNumberKeys(null, (typed) => {
    const option = document.querySelector<HTMLElement>(`[data-option="${typed - 1}"]`);
    option?.focus();
    return Boolean(option);
  });
  return (
    <div class="actions options">
      {game.options.map((label, option) => {
        const { verdict, figure } = marks[option] ?? {};
        return (
          <button
            key={option}
            type="button"
            class={`button option ${verdict ?? ""}`}
            data-option={option}
            data-focus-home={option === 0 && onChoose ? 1 : undefined}
            aria-disabled={!onChoose}
            onClick={() => onChoose?.(option)}
          >
            {verdict && <Icon name={verdict === "right" ? "check" : "close"} />}
            <span>
              {label}
              {verdict && <span class="spoken">, {t(`so_far.${verdict}`)}</span>}{" "}
              {figure && <small>{figure}</small>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function guessedIn({ guesses }: PastTurn): Decors {
  return Object.fromEntries(guesses.map(({ at, hit }) => [at, { lit: hit ? "right" : "wrong" }]));
}

function lettered({ letters }: GameSoFar, decor: Decors = {}): Decors {
  const named = Object.entries(letters).map(([at, letter]) => [at, { letter, ...decor[at] }]);
  return { ...decor, ...Object.fromEntries(named) };
}

export function DecisionStage(props: Props) {
  const { game, onChoose, marks, say, explanation, tool, actions, decor, ...frame } = props;
  const [shown, setShown] = useState<number | null>(null);
  const past = shown === null ? undefined : game.turns[shown];
  const backToNow = () => setShown(null);
  useKeys({ escape: past && backToNow });

  const dock = past ? (
    <>
      <Say text={t("so_far.then", { number: (shown ?? 0) + 1 })} />
      <div class="actions">
        <button type="button" class="button primary" data-primary onClick={backToNow}>
          {t("so_far.now")}
        </button>
      </div>
    </>
  ) : (
    <>
      <div class="actions question">
        {say ?? (
          <p class="say">
            <b>{game.question}</b> {game.pool}
          </p>
        )}
        {tool}
      </div>
      <Options game={game} onChoose={onChoose} marks={marks} />
      {actions && <div class="actions">{actions}</div>}
    </>
  );
  return (
    <div class="decision">
      <Stage
        {...frame}
        tracker={<Tracker tiles={game.tracker} />}
        panel={
          <>
            {explanation}
            <PastTurns game={game} shown={shown} onShow={setShown} />
          </>
        }
        dock={dock}
      >
        <SeatBoard
          table={(past ?? game).table}
          seats={game.seats}
          viewer={game.you}
          active={past?.seat ?? game.you}
          decor={past ? guessedIn(past) : lettered(game, decor)}
          spokenOf={past ? undefined : Object.keys(game.letters)}
        />
      </Stage>
    </div>
  );
}
