/** Small pieces that the lab's parts share. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { stdlibBytes } from "../../python/guest/guest";
import { release } from "../../release/release";
import { guestState, stopGuest } from "../../shared/own-bots/requests";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

/** A sentence in which `backticks` mark code. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>;
}

/** Code or output. It can be scrolled with the keyboard. */
export function Plain({ text, label }: { text: string; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <pre class="plain" role="group" aria-label={label} tabIndex={0} translate={false}>
      {text}
    </pre>
  );
}

interface OpenProps {
  accept: string;
  onFiles: (files: File[]) => void;
  primary?: boolean;
  children: ComponentChildren;
}

export function OpenFiles({ accept, onFiles, primary, children }: OpenProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button small"}
        onClick={() => input.current?.click()}
      >
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function GuestLoading() {
  const whole = release.sizes["lab/stdlib.bin"] ?? 1;
  return (
    <label class="lab-progress">
      {t("lab.starting")}
      <progress value={0.05 + (0.85 * stdlibBytes.value) / whole} />
    </label>
  );
}

export function Running({ played, games }: { played: number; games: number }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="lab-running">
      {guestState.value === "loading" && played === 0 ? (
        <GuestLoading />
      ) : (
        <label class="lab-progress">
          {t("lab.played", { played, games })}
          <progress value={played} max={games} />
        </label>
      )}
      <button type="button" class="button" data-focus-home="3" onClick={stopGuest}>
        <Icon name="pause" />
        {t("lab.stop")}
      </button>
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  options: { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, value, onChange }: SelectProps<T>) {
  return (
    <label class="lab-field">
      <span class="small soft">{label}</span>
      <select
        class="field"
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
