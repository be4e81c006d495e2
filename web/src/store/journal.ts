/**
 * Writes on their way to the database, noted in localStorage. A browser drops a transaction that
 * is under way when the page is left; localStorage is written at once, so the next visit finishes it.
 */

import { NAME } from "./database";
import { type Entry, VERSION } from "./format";

const PREFIX = `${NAME} ${VERSION} `;
// Each page has its own notes, so that two tabs never replace each other's.
const page = Math.random().toString(36).slice(2);

/** The journal is a second line of defence: where it is blocked or full, the database still works. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function note(entry: Entry): void {
  withStorage((storage) => storage.setItem(`${PREFIX}${page} ${entry[0]}`, JSON.stringify(entry)));
}

export function strikeOwn([key]: Entry): void {
  withStorage((storage) => storage.removeItem(`${PREFIX}${page} ${key}`));
}

export type Note = [name: string, text: string];

/** The notes of all pages. */
export function notes(): Note[] {
  const all = withStorage((storage) => Object.entries<string>(storage)) ?? [];
  return all.filter(([name]) => name.startsWith(PREFIX));
}

/** Remove notes, but for those that their page has since replaced. */
export function strike(done: Note[]): void {
  for (const [name, text] of done) {
    withStorage((storage) => storage.getItem(name) === text && storage.removeItem(name));
  }
}
