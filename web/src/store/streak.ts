/** The streak: days in a row on which a daily puzzle was solved on its own date. */

import { computed, signal } from "@preact/signals";
import { readTally } from "./records";
import { under } from "./tally";

export const DAY_MS = 86_400_000;

/** The local calendar date, such as "2027-03-14". */
export function localDate(time = new Date()): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()))
    .toJSON()
    .slice(0, 10);
}

/** Today's local date. It moves on in a tab that is left open. */
export const today = signal(localDate());
const lookAtClock = () => {
  today.value = localDate();
};
setInterval(lookAtClock, 30_000);
document.addEventListener("visibilitychange", lookAtClock);

/** The dates that count, ascending. */
export const keptDays = signal<string[]>([]);

/** `current` includes yesterday's streak while today can still keep it; `keptToday` says it has. */
export const streak = computed(() => {
  // A bare date is read as UTC, where no clock change makes a day longer or shorter.
  const now = Date.parse(today.value);
  let [current, best, run, last] = [0, 0, 0, Number.NaN];
  for (const day of keptDays.value.map(Date.parse)) {
    run = day - last === DAY_MS ? run + 1 : 1;
    last = day;
    best = Math.max(best, run);
    // Tomorrow counts too: someone who flew west may have solved it already.
    if (Math.abs(day - now) <= DAY_MS) current = run;
  }
  return { current, best, keptToday: keptDays.value.includes(today.value) };
});

export async function loadStreak(): Promise<void> {
  const days = under(await readTally(), "day/").map(([day]) => day);
  lookAtClock();
  keptDays.value = days.sort();
}
