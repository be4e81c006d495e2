/** Small things that several of the teacher's pages use. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../../core/requests";
import type { SetData, SetDraft } from "../../../generated/api";
import { link } from "../../../router";
import { readLink } from "../../../router/links";
import { download } from "../../../ui/download";
import { Icon } from "../../../ui/Icon";
import { useTitle } from "../../../ui/title";
import { t } from "../../../words/words";
import { useAction } from "../set/useAction";

export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="stack">
      <a class="back" href={link("class")}>
        <Icon name="left" />
        {t("class.title")}
      </a>
      <h1 dir="auto">{title}</h1>
      {children}
    </div>
  );
}

export function PrintButton() {
  return (
    <button type="button" class="button primary" onClick={() => print()}>
      <Icon name="print" />
      {t("puzzles.print")}
    </button>
  );
}

interface SelectProps {
  label: string;
  options: { id: string; title: string }[];
  value: string;
  onChange: (id: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <label class="labelled">
      {label}
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function DayField({ day, onChange }: { day: string; onChange: (day: string) => void }) {
  return (
    <label class="labelled">
      {t("class.day")}
      <input
        class="field"
        type="date"
        value={day}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** For a set that was handed out from another device. */
export function SetLinkForm({ onOpen }: { onOpen: (set: SetData) => unknown }) {
  const [text, setText] = useState("");
  const { run, status } = useAction();
  const open = async () => {
    const [hash] = /#\S+/.exec(text) ?? [`#/set/${text.trim()}`];
    const { page, path } = readLink(hash);
    const code = page === "set" ? path?.[0] : path?.[1];
    await onOpen(await ask("set.open", { code: code ?? "" }));
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(open);
      }}
    >
      <div class="fields">
        <label class="labelled">
          {t("class.link.paste")}
          <input
            class="field"
            required
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t("class.link.open")}
        </button>
      </div>
      {status}
    </form>
  );
}

/**
 * A text file named as a pack may be: small letters, digits and hyphens. The byte order mark has
 * Excel and Word read its accents right.
 */
export function downloadText(title: string, extension: "txt" | "csv", text: string): void {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  const name = words.filter(Boolean).join("-");
  const type = extension === "csv" ? "text/csv" : "text/plain";
  const file = new Blob(["\ufeff", text], { type: `${type};charset=utf-8` });
  download(`${/^[a-z]/.test(name) ? name : `set-${name || 1}`}.${extension}`, file);
}

export async function saveAsFile({ title, notes, hints, puzzles }: SetDraft): Promise<void> {
  const { text } = await ask("set.save", { title, notes, hints, puzzles });
  downloadText(title, "txt", text);
}
