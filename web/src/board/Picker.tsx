/** The values that a tile can be given, as keys in the tile's colour. */

import { useRef } from "preact/hooks";
import { useKey } from "../ui/keys";
import { percent, t } from "../words/words";
import { type Colour, JOKER, Numeral, spokenValue } from "./Tile";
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

/** Ten and eleven start with T and E in English and in Dutch. */
const LETTERS: Record<string, number> = { t: 10, e: 11, j: JOKER, "-": JOKER };

export function Picker(props: Props) {
  const { colour, values, onPick, pressed, marks, misses, chances, typing, at, disabled } = props;
  const keys = useRef<HTMLFieldSetElement>(null);
  const one = useRef<{ at: Props["at"] } | null>(null);
  const keyFor = (value?: number) =>
    keys.current?.querySelector<HTMLElement>(`[data-value="${value}"]`);

  useKey((key) => {
    const teen = one.current !== null && one.current.at === at && (key === "0" || key === "1");
    const value = /^\d$/.test(key) ? Number(key) + (teen ? 10 : 0) : LETTERS[key];
    one.current = value === 1 ? { at } : null;
    if (disabled || value === undefined || !values.includes(value)) return false;
    if (typing === "pick") onPick(value, teen);
    else keyFor(value)?.focus();
    return true;
  });

  const columns = Math.ceil(values.length / 2);
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const move = (event: KeyboardEvent, index: number) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    keyFor(values[index + step])?.focus();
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
              one.current = null;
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
