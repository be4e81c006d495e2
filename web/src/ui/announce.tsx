/** Tells a screen reader what has just happened. */

import { signal } from "@preact/signals";

const KEPT = 3;
const said = signal<{ id: number; text: string }[]>([]);
let count = 0;

export function announce(text: string): void {
  said.value = [...said.peek().slice(1 - KEPT), { id: count++, text }];
}

/** Take back what was said, when it held a secret that the next person may not know. */
export function forgetAnnouncements(): void {
  said.value = [];
}

export function Announcer() {
  return (
    <div class="spoken" aria-live="polite" data-announcer>
      {said.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
