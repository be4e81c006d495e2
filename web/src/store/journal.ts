/**
 * Writes on their way to the database, noted in localStorage. A browser drops a transaction that
 * is under way when the page is left; localStorage is written at once, so the next visit finishes it.
 */

import { NAME } from "./database";
import { type Entry, isKnownVersion, VERSION } from "./format";
import { withStorage } from "./local";

const PREFIX = `${NAME} ${VERSION} `;
// Each page has its own notes, so that two tabs never replace each other's.
const page = Math.random().toString(36).slice(2);

export function note(entry: Entry): void {
  withStorage((storage) => storage.setItem(`${PREFIX}${page} ${entry[0]}`, JSON.stringify(entry)));
}

export function removeOwn([key]: Entry): void {
  withStorage((storage) => storage.removeItem(`${PREFIX}${page} ${key}`));
}

export type Note = { name: string; text: string; version: number };

/** The notes of all pages, also of older releases. A newer release's are left for that release. */
export function notes(): Note[] {
  const all = withStorage((storage) => Object.entries<string>(storage)) ?? [];
  return all
    .filter(([name]) => name.startsWith(`${NAME} `))
    .map(([name, text]) => ({ name, text, version: Number.parseInt(name.slice(NAME.length), 10) }))
    .filter(({ version }) => isKnownVersion(version));
}

/** Remove notes, but for those that their page has since replaced. */
export function remove(done: Note[]): void {
  for (const { name, text } of done) {
    withStorage((storage) => storage.getItem(name) === text && storage.removeItem(name));
  }
}
