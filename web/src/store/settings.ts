/** The player's settings. Each is merged by itself, so two tabs can change different ones. */

import { computed, signal } from "@preact/signals";
import { type Stored, withDefaults } from "./format";
import { same, timestamp } from "./merge";
import { read, write } from "./records";

/**
 * `language` null follows the browser; `speed` is that of the bots; `setup` is the last table,
 * and `setupByLink` the last of a game by link;
 * `coach` null means on for the first game only; `welcomed` says that the first mystery was solved
 * or skipped, or a game begun; `shortcuts` switches the single-key shortcuts, and `sound` both
 * sounds and vibration.
 */
export type Settings = Omit<Stored["settings"], "changed">;
export type Setup = NonNullable<Settings["setup"]>;
export type Seat = Setup["seats"][number];

const KEY = "settings/player";
const DEFAULTS = withDefaults<"settings">(KEY, { changed: {} });

const stored = signal(DEFAULTS);
export const settings = computed<Settings>(() => stored.value);

export function changeSettings(change: Partial<Settings>): Promise<void> {
  const old = stored.peek();
  const now = timestamp(...Object.values(old.changed));
  const times = Object.fromEntries(Object.keys(change).map((name) => [name, now]));
  const next = { ...old, ...change, changed: { ...old.changed, ...times } };
  const written = write(KEY, next);
  stored.value = next;
  return written;
}

export async function loadSettings(): Promise<void> {
  const before = stored.peek();
  const found = (await read(KEY)) ?? DEFAULTS;
  if (stored.peek() !== before) return loadSettings();
  if (!same(found, before)) stored.value = found;
}
