/** One of a few options: a radio group drawn as a strip of buttons. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  hideLegend?: boolean;
  small?: boolean;
  options: { value: T; label: ComponentChildren }[];
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T>({ legend, hideLegend, small, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend class={hideLegend ? "spoken" : undefined}>{legend}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)} class={small ? "button small" : "button"}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
