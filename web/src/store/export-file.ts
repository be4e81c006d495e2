/** The exported file: writing it, and reading it back. */

import {
  check,
  type Entry,
  isKey,
  isKnownVersion,
  type Key,
  type Kind,
  merge,
  type Stored,
  VERSION,
} from "./format";

const FORMAT = "davinci-code-progress";
export const MAX_MEGABYTES = 200;
/** After this many records the page gets a turn, so that it answers taps during a long import. */
const CHECKED_AT_ONCE = 2000;

/** Why a file cannot be imported. `place` names the record and the field that is wrong. */
export type Refusal =
  | { refused: "tooLarge" | "empty" | "foreign" | "encoding" | "broken" | "newer" }
  | { refused: "damaged"; place: string };

/** JSON in plain ASCII, which no change of character set can spoil. */
function ascii(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function writeExport(entries: Entry[]): Blob {
  const lines = entries.map(([key, value]) => ascii({ key, value }));
  const head = `{"format":"${FORMAT}","version":${VERSION},"records":[\n`;
  return new Blob([head, lines.join(",\n"), "\n]}\n"], { type: "application/json" });
}

/** Unlike `Blob.text`, a FileReader honours the byte order mark of UTF-16. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function field(found: unknown, name: string): unknown {
  return (found as Record<string, unknown> | null | undefined)?.[name];
}

function damaged(...path: (string | number)[]): Refusal {
  const parts = path.filter((part) => part !== "").map((part) => `${part}`.slice(0, 60));
  return { refused: "damaged", place: parts.join(": ") };
}

async function readRecords(records: unknown[], version: number): Promise<Entry[] | Refusal> {
  const entries = new Map<Key, Stored[Kind]>();
  for (const [place, found] of records.entries()) {
    if (place % CHECKED_AT_ONCE === CHECKED_AT_ONCE - 1) await new Promise((go) => setTimeout(go));
    const key = field(found, "key");
    if (!isKey(key)) return damaged("records", place + 1, "key");
    const { record, fault } = check(key, field(found, "value"), version);
    if (record === undefined) return damaged(key, fault);
    entries.set(key, merge(key, entries.get(key), record));
  }
  return [...entries];
}

/** Every record of a file, each checked, or the reason why none of them can be used. */
export async function readExport(file: Blob): Promise<Entry[] | Refusal> {
  if (file.size > MAX_MEGABYTES * 1e6) return { refused: "tooLarge" };
  const text = (await readText(file)).trim();
  if (text === "") return { refused: "empty" };
  // Bytes that are not UTF-8 come out as U+FFFD or as zeros. An export holds neither unescaped.
  if (text.includes("\ufffd") || text.includes("\0")) {
    return { refused: text.replaceAll("\0", "").includes(FORMAT) ? "encoding" : "foreign" };
  }
  const found = parse(text);
  if (found === undefined) return { refused: text.includes(FORMAT) ? "broken" : "foreign" };
  if (field(found, "format") !== FORMAT) return { refused: "foreign" };
  const [version, records] = [field(found, "version"), field(found, "records")];
  if (typeof version === "number" && version > VERSION) return { refused: "newer" };
  if (!isKnownVersion(version)) return damaged("version");
  return Array.isArray(records) ? readRecords(records, version) : damaged("records");
}
