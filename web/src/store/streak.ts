/** The streak: days in a row with a daily puzzle that counts. The rule is in tally.ts. */

import { computed, signal } from "@preact/signals";
import { readTally } from "./records";
import { dayNumber, solvedDays } from "./tally";

/** The local calendar date, such as "2027-03-14". */
export function localDate(time = new Date()): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()))
    .toJSON()
    .slice(0, 10);
}

/** Today's local date. It moves on in a tab that is left open. */
export const today = signal(localDate());
const updateToday = () => {
  today.value = localDate();
};
setInterval(updateToday, 30_000);
document.addEventListener("visibilitychange", updateToday);

/** The numbers of the days that count, ascending. */
export const streakDays = signal<number[]>([]);

/** `current` includes yesterday's streak while today can still keep it; `keptToday` says it has. */
export const streak = computed(() => {
  const now = dayNumber(today.value);
  let [current, best, run, last] = [0, 0, 0, Number.NaN];
  for (const day of streakDays.value) {
    run = day - last === 1 ? run + 1 : 1;
    last = day;
    best = Math.max(best, run);
    // Tomorrow counts too: its puzzle may have come early, by a friend's link or a flight.
    if (Math.abs(day - now) <= 1) current = run;
  }
  return { current, best, keptToday: streakDays.value.includes(now) };
});

export async function loadStreak(): Promise<void> {
  streakDays.value = solvedDays(await readTally());
  updateToday();
}
