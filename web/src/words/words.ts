/** The page's words and numbers, in the player's language. Reading `t` in a component subscribes it. */

import { computed, signal } from "@preact/signals";
import { catalogues, type Key } from "../generated/catalogues";

export type { Key };
export type Params = Record<string, string | number>;
type Entries = Awaited<ReturnType<(typeof catalogues)[string]>>;

const loaded = signal<{ code: string; entries?: Entries }>({ code: "en" });
export const language = computed(() => loaded.value.code);

/** Dates and numbers follow the browser's region when it speaks the same language. */
const locale = computed(
  () => navigator.languages.find((tag) => tag.split("-")[0] === language.value) ?? language.value,
);
const numbers = computed(() => new Intl.NumberFormat(locale.value, { maximumFractionDigits: 1 }));
const percents = computed(() => new Intl.NumberFormat(locale.value, { style: "percent" }));
const plurals = computed(() => new Intl.PluralRules(locale.value));
const lists = computed(() => new Intl.ListFormat(locale.value));

let wanted = "";

/** Switch to a language, or with null to the first of the browser's that has a catalogue. */
export async function chooseLanguage(choice: string | null): Promise<void> {
  const tags = [choice ?? "", ...navigator.languages.map((tag) => tag.split("-")[0] ?? "")];
  const code = tags.find((tag) => Object.hasOwn(catalogues, tag)) ?? "en";
  wanted = code;
  const entries = await catalogues[code]?.();
  if (entries && wanted === code) {
    loaded.value = { code, entries };
    document.documentElement.lang = code;
  }
}

/** A catalogue entry with its placeholders filled. The parameter `count` picks a plural form. */
export function t(key: Key, params: Params = {}): string {
  const entry = loaded.value.entries?.[key] ?? key;
  const template =
    typeof entry === "string"
      ? entry
      : (entry[plurals.value.select(Number(params.count))] ?? entry.other ?? key);
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const param = params[name] ?? "";
    return typeof param === "number" ? number(param) : param;
  });
}

export function number(value: number): string {
  return numbers.value.format(value);
}

/** Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  const between = chance > 0 && chance < 1;
  return percents.value.format(between ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
}

export function list(items: string[]): string {
  return lists.value.format(items);
}

export function date(day: Date, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }) {
  return day.toLocaleDateString(locale.value, options);
}
