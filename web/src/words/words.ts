/** The page's words and numbers, in the player's language. Reading `t` in a component subscribes it. */

import { computed, signal } from "@preact/signals";
import { type Key, languageNames } from "../generated/catalogues";
import { hasData, loadData } from "../release/data";

export type { Key };
export type Params = Record<string, string | number>;
type Entries = Partial<Record<Key, string | Record<string, string>>>;

const loaded = signal<{ code: string; entries: Entries }>({ code: "en", entries: {} });
export const language = computed(() => loaded.value.code);

/** The browser's languages as far as `Intl` takes them: "en-US@posix" and "en_US" are "en-US". */
function browserLocales(): string[] {
  return navigator.languages.flatMap((tag) => {
    const found = /^[a-z]{2,3}(?![a-z])([-_][a-z]{2}(?![a-z\d]))?/i.exec(tag);
    return found ? Intl.getCanonicalLocales(found[0].replace("_", "-")) : [];
  });
}

const languageOf = (tag: string) => tag.split("-")[0] ?? "";

/** Dates and numbers follow the browser's region when it speaks the same language. */
const locale = computed(
  () => browserLocales().find((tag) => languageOf(tag) === language.value) ?? language.value,
);
const numbers = computed(() => new Intl.NumberFormat(locale.value, { maximumFractionDigits: 1 }));
const percents = computed(() => new Intl.NumberFormat(locale.value, { style: "percent" }));
const plurals = computed(() => new Intl.PluralRules(locale.value));
const lists = computed(() => new Intl.ListFormat(locale.value));

let wanted = "en";
/** The parts of the catalogue that are in use. tools/site/word_files.py makes one for each page. */
const parts = new Set(["first"]);

const loadPart = (code: string, part: string) => loadData<Entries>(`words/${code}/${part}`);

/** Switches every part at once, so that no page is shown in two languages. */
async function loadParts(): Promise<void> {
  const [code, count] = [wanted, parts.size];
  const entries = await Promise.all([...parts].map((part) => loadPart(code, part)));
  if (code !== wanted || count !== parts.size) return loadParts();
  loaded.value = { code, entries: Object.assign({}, ...entries) };
  document.documentElement.lang = code;
}

/** Switch to a language, or with null to the first of the browser's that has a catalogue. */
export async function chooseLanguage(choice: string | null): Promise<void> {
  const codes = [choice ?? "", ...browserLocales().map(languageOf)];
  wanted = codes.find((code) => Object.hasOwn(languageNames, code)) ?? "en";
  if (wanted !== loaded.peek().code || !loaded.peek().entries["app.name"]) await loadParts();
}

/** Resolves when the words of this page are there. */
export async function loadWordsOf(page: string): Promise<void> {
  if (parts.has(page) || !hasData(`words/${wanted}/${page}`)) return;
  await loadPart(wanted, page);
  parts.add(page);
  await loadParts();
}

/** A catalogue entry with its placeholders filled. The parameter `count` picks a plural form. */
export function t(key: Key, params: Params = {}): string {
  const entry = loaded.value.entries[key];
  if (entry === undefined) {
    console.error(`No words for ${key}. A page gets the keys that its code spells out.`);
    return key;
  }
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
