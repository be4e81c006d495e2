/** The exported file: writing it, and reading it back after whatever re-saved it on the way. */

import { check, type Entry, isKey, type Key, type Kind, type Stored, VERSION } from "./format";
import { merge } from "./merge";

const FORMAT = "davinci-code-progress";
export const MAX_MEGABYTES = 200;

/** Why a file cannot be imported. `place` names the record and the field that is wrong. */
export type Refusal =
  | { refused: "tooLarge" | "empty" | "foreign" | "broken" | "newer" }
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

function decode(bytes: Uint8Array): string {
  // JSON starts in ASCII, so UTF-16 without a byte order mark shows itself by a zero byte.
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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

function readRecords(records: unknown[]): Entry[] | Refusal {
  const entries = new Map<Key, Stored[Kind]>();
  for (const [place, found] of records.entries()) {
    const key = field(found, "key");
    if (!isKey(key)) return damaged("records", place + 1, "key");
    const { record, fault } = check(key, field(found, "value"));
    if (record === undefined) return damaged(key, fault);
    entries.set(key, merge(key, entries.get(key), record));
  }
  return [...entries];
}

/** Every record of a file, each checked, or the reason why none of them can be used. */
export async function readExport(file: Blob): Promise<Entry[] | Refusal> {
  if (file.size > MAX_MEGABYTES * 1e6) return { refused: "tooLarge" };
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  if (text === "") return { refused: "empty" };
  const found = parse(text);
  if (found === undefined) return { refused: text.includes(FORMAT) ? "broken" : "foreign" };
  if (field(found, "format") !== FORMAT) return { refused: "foreign" };
  const [version, records] = [field(found, "version"), field(found, "records")];
  if (typeof version === "number" && version > VERSION) return { refused: "newer" };
  if (version !== VERSION) return damaged("version");
  return Array.isArray(records) ? readRecords(records) : damaged("records");
}
