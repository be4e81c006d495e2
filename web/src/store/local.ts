/** localStorage, for what belongs to this browser and is never exported. */

import { NAME } from "./database";

/** Nothing here is vital: where localStorage is blocked or full, the database still works. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** `import` names the file whose import has not ended; for `persistence` see persistence.ts. */
type Flag = "import" | "persistence";

export function readFlag(flag: Flag): string | null {
  return withStorage((storage) => storage.getItem(`${NAME} ${flag}`)) ?? null;
}

export function writeFlag(flag: Flag, text: string | null): void {
  const name = `${NAME} ${flag}`;
  withStorage((storage) =>
    text === null ? storage.removeItem(name) : storage.setItem(name, text),
  );
}
