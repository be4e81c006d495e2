/** The solver's table and those before it. They outlive the page, so a visit elsewhere loses nothing. */

import { computed, signal } from "@preact/signals";
import type { Draft } from "../../generated/api";

export const draftOf = (text: string): Draft => ({ text, keptMisses: {} });

const drafts = signal<{ now: Draft; earlier: Draft[] }>({ now: draftOf(""), earlier: [] });

export const draft = computed(() => drafts.value.now);
export const hasEarlierDraft = computed(() => drafts.value.earlier.length > 0);

export function keepDraft(next: Draft): void {
  const { now, earlier } = drafts.value;
  if (next.text !== now.text) drafts.value = { now: next, earlier: [...earlier, now] };
}

export function undoDraft(): void {
  const { earlier } = drafts.value;
  const now = earlier.at(-1);
  if (now) drafts.value = { now, earlier: earlier.slice(0, -1) };
}

/** For a position that was typed or linked. The browser's Back button thus undoes a tap. */
export function keepText(text: string): void {
  if (text === drafts.value.earlier.at(-1)?.text) undoDraft();
  else keepDraft(draftOf(text));
}
