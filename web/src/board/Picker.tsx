/** The values that a tile can be given, as keys in the tile's colour. */

import { useRef } from "preact/hooks";
import { arrowOf } from "../ui/keyboard";
import { useNumberKeys } from "../ui/keys";
import { percent, t } from "../words/words";
import { type Colour, Numeral, spokenValue } from "./Tile";
import "./picker.css";

interface Props {
  colour: Colour;
  values: number[];
  /** `secondDigit`: this 10 or 11 was typed, and its 1 has just been picked. */
  onPick: (value: number, secondDigit?: boolean) => void;
  /** What picking does, for a screen reader. */
  label?: string;
  /** Makes the keys toggles, and presses these: the entry, or in pencil mode the marks. */
  pressed?: number[];
  /** Pencil marks, shown at full size. */
  marks?: number[];
  misses?: number[];
  /** Values whose tile is in sight elsewhere. They fade, and can still be picked. */
  seen?: number[];
  chances?: { value: number; chance: number }[];
  /** A typed value is picked at once, or, where it can't be undone, only focused for Enter. */
  typing?: "pick" | "focus";
  /** The tile that is being named. "1" then "0" is 10 only while this stays the same. */
  at?: string | null;
  disabled?: boolean;
}

export function Picker(props: Props) {
  const { colour, values, onPick, pressed, marks, misses, chances, typing, at, disabled } = props;
  const keys = useRef<HTMLFieldSetElement>(null);
  const keyFor = (value?: number) =>
    keys.current?.querySelector<HTMLElement>(`[data-value="${value}"]`);

  const forgetTyping = useNumberKeys(at, (value, secondDigit) => {
    if (disabled || !values.includes(value)) return false;
    if (typing === "pick") onPick(value, secondDigit);
    else keyFor(value)?.focus();
    return true;
  });

  const columns = Math.ceil(values.length / 2);
  const move = (event: KeyboardEvent, index: number) => {
    const [down, right] = arrowOf(event) ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const along = Math.min(Math.max(index + right, 0), values.length - 1);
    keyFor(values[along + down * columns])?.focus();
  };

  return (
    <fieldset
      ref={keys}
      class={`picker ${colour}`}
      style={{ "--columns": String(columns) }}
      aria-label={props.label ?? t("board.picker")}
      disabled={disabled}
    >
      {values.map((value, index) => {
        const chance = chances && (chances.find((c) => c.value === value)?.chance ?? 0);
        const missed = misses?.includes(value);
        const marked = marks?.includes(value);
        const seen = props.seen?.includes(value);
        const notes = [
          chance !== undefined && percent(chance),
          missed && t("board.missed"),
          seen && t("board.seen"),
          marked && t("board.marked"),
        ].filter(Boolean);
        const looks = [
          missed && "missed",
          marked && "marked",
          (seen || chance === 0) && "ruled-out",
        ];
        return (
          <button
            key={value}
            type="button"
            class={["key", ...looks.filter(Boolean)].join(" ")}
            data-value={value}
            tabIndex={index === 0 ? 0 : -1}
            aria-label={[spokenValue(value), ...notes].join(", ")}
            aria-pressed={pressed?.includes(value)}
            onKeyDown={(event) => move(event, index)}
            onClick={() => {
              forgetTyping();
              onPick(value);
            }}
          >
            <Numeral value={value} struck={missed} />{" "}
            {chance ? <small>{percent(chance)}</small> : null}
          </button>
        );
      })}
    </fieldset>
  );
}
