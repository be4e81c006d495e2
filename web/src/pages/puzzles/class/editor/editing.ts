/** A set that is being made: each change is stored at once, and can be undone. */

import { signal } from "@preact/signals";
import { ask, Refusal } from "../../../../core/requests";
import type { PuzzleRequest, SetDraft } from "../../../../generated/api";
import { SET_LIMITS } from "../../../../generated/constants";
import { loadOwnSets, NO_SET, type OwnSet, saveOwnSet } from "../../../../store/sets";
import { t } from "../../../../words/words";

const draftOf = ({ title, notes, hints, puzzles }: OwnSet) =>
  ({ title, notes, hints, puzzles }) as SetDraft;

export class Editing {
  readonly draft = signal(draftOf(NO_SET));
  /** What undo goes back to, the latest last. */
  readonly earlier = signal<SetDraft[]>([]);
  /** What was left out of the file that it came from. */
  readonly faults = signal<string[]>([]);
  /** The field that is being typed in. All that is typed there is one change. */
  private typingIn?: string;

  constructor(readonly id: string) {}

  get room(): number {
    return SET_LIMITS.puzzles - this.draft.value.puzzles.length;
  }

  has({ kind, text }: PuzzleRequest): boolean {
    return this.draft.value.puzzles.some((own) => own.kind === kind && own.text === text);
  }

  change(parts: Partial<SetDraft>, typingIn?: string): void {
    if (!typingIn || typingIn !== this.typingIn) {
      this.earlier.value = [...this.earlier.peek(), this.draft.peek()];
    }
    this.typingIn = typingIn;
    this.keep({ ...this.draft.peek(), ...parts });
  }

  /** Adds those that it doesn't have yet, or refuses them all if they don't fit. */
  add(...puzzles: PuzzleRequest[]): void {
    const added = puzzles.filter((one) => !this.has(one)).map(({ kind, text }) => ({ kind, text }));
    this.needRoom(added.length);
    if (added.length > 0) this.change({ puzzles: [...this.draft.peek().puzzles, ...added] });
  }

  needRoom(wanted: number): void {
    if (wanted > this.room) throw new Refusal(t("class.edit.full", { most: SET_LIMITS.puzzles }));
  }

  undo(): void {
    const last = this.earlier.peek().at(-1);
    if (!last) return;
    this.earlier.value = this.earlier.peek().slice(0, -1);
    this.typingIn = undefined;
    this.keep(last);
  }

  /** Takes over what another tab or an import has stored. */
  async refresh(): Promise<this> {
    const before = this.draft.peek();
    const stored = draftOf((await loadOwnSets()).find(({ id }) => id === this.id) ?? NO_SET);
    if (this.draft.peek() === before && JSON.stringify(stored) !== JSON.stringify(before)) {
      this.earlier.value = [];
      this.draft.value = stored;
    }
    return this;
  }

  private keep(draft: SetDraft): void {
    this.draft.value = draftOf(draft);
    void saveOwnSet(this.id, draft);
  }
}

/** They outlast the page, so that undo still works after a look at the set's link. */
const opened = new Map<string, Editing>();

export function editingOf(id: string): Editing {
  const editing = opened.get(id) ?? new Editing(id);
  opened.set(id, editing);
  return editing;
}

export function newSetId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Gives the id of a new set with this content. */
export async function startFrom(set: SetDraft): Promise<string> {
  const id = newSetId();
  await saveOwnSet(id, draftOf(set));
  return id;
}

/** Gives the id of a new set with all that is sound in a pack's file. */
export async function openFile(file: File): Promise<string> {
  if (file.size > SET_LIMITS.fileBytes) {
    throw new Refusal(t("class.file.too_large", { most: SET_LIMITS.fileBytes / 1000 }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { set, faults } = await ask("set.load", { name: file.name.replace(/\.\w+$/, ""), base64 });
  if (!set) throw new Refusal([t("class.file.none"), ...faults.slice(0, 3)].join(" "));
  const id = await startFrom(set);
  editingOf(id).faults.value = faults;
  return id;
}
