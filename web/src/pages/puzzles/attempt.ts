/** A player's work on one puzzle: entries, marks, undo, the clock and the counts, all kept stored. */

import { signal } from "@preact/signals";
import { ask } from "../../core/requests";
import type { PuzzleData, PuzzleHint } from "../../generated/api";
import { loadPuzzle, localDate, type PuzzleProgress, savePuzzle } from "../../store";

export type Work = Pick<PuzzleProgress, "entries" | "marks">;

const EMPTY: Work = { entries: {}, marks: {} };
/** A longer pause than this is not thinking: the player has walked away. */
const LONGEST_PAUSE_SECONDS = 600;

/** Attempts whose answer waits for Python. They outlive their page, so that it isn't lost. */
const waiting = new Map<string, Attempt>();

function without<T>(record: Record<string, T>, at: string): Record<string, T> {
  const { [at]: _, ...rest } = record;
  return rest;
}

/** The same text for the same content, in whatever order it was entered. */
function fingerprint(...records: object[]): string {
  return JSON.stringify(records.map((record) => Object.entries(record).sort()));
}

function blank({ kind, level }: PuzzleData): PuzzleProgress {
  const counts = { seconds: 0, mistakes: 0, hints: 0, helpedWith: {} };
  return { kind, level, ...EMPTY, ...counts, solvedOn: null };
}

export class Attempt {
  readonly progress;
  readonly earlier = signal<Work[]>([]);
  /** The entries whose verdict is awaited or on show. */
  readonly handed = signal<Work["entries"] | null>(null);
  readonly awaited = signal(false);
  /** A solved puzzle is being played again. The first result stands, so nothing is stored. */
  readonly replaying = signal(false);

  private readonly openedOn = localDate();
  private readonly judged = new Set<string>();
  private readonly hinted = new Map<string, number>();
  private since: number | null = null;
  private begun: boolean;
  private changed = false;

  private constructor(
    readonly puzzle: PuzzleData,
    stored: PuzzleProgress | null,
  ) {
    this.progress = signal(stored ?? blank(puzzle));
    this.begun = stored !== null;
  }

  static async open(puzzle: PuzzleData): Promise<Attempt> {
    const kept = waiting.get(puzzle.id);
    if (kept) return kept;
    const attempt = new Attempt(puzzle, await loadPuzzle(puzzle.id));
    const { entries, solvedOn } = attempt.progress.peek();
    // A single guess stays stored only until its verdict, so a reload came in between.
    if (puzzle.kind !== "crack" && !solvedOn && Object.keys(entries).length === 1) {
      void attempt.handIn();
    }
    return attempt;
  }

  get work(): Work {
    const { entries, marks } = this.progress.value;
    return { entries, marks };
  }

  /** Takes over what another tab or an import has stored. */
  async refresh(): Promise<void> {
    const before = this.progress.peek();
    const stored = await loadPuzzle(this.puzzle.id);
    if (this.replaying.peek()) return;
    if (this.progress.peek() !== before) return this.refresh();
    const now = stored ?? blank(this.puzzle);
    if (fingerprint(now.entries, now.marks) !== fingerprint(before.entries, before.marks)) {
      this.earlier.value = [];
      this.dismiss();
    }
    this.begun = stored !== null;
    this.progress.value = now;
  }

  /** The clock runs only while the puzzle is in view. */
  watch(inView: boolean): void {
    if (this.begun) this.save({});
    this.since = inView ? performance.now() : null;
  }

  enter(at: string, value: number): void {
    const { entries, marks } = this.work;
    const crack = this.puzzle.kind === "crack";
    this.change({ entries: { ...(crack && entries), [at]: value }, marks });
    if (!crack) void this.handIn();
  }

  pencil(at: string, values: number[]): void {
    const { entries, marks } = this.work;
    const sorted = values.toSorted((a, b) => a - b);
    this.change({
      entries: without(entries, at),
      marks: sorted.length > 0 ? { ...marks, [at]: sorted } : without(marks, at),
    });
  }

  /** An entry goes first, and uncovers the marks. */
  erase(at: string): void {
    const { entries, marks } = this.work;
    this.pencil(at, at in entries ? (marks[at] ?? []) : []);
  }

  restart(): void {
    this.change(EMPTY);
  }

  undo(): void {
    const last = this.earlier.peek().at(-1);
    if (!last) return;
    this.earlier.value = this.earlier.peek().slice(0, -1);
    this.changed = false;
    this.dismiss();
    this.save(last);
  }

  /** Takes back the last entry or mark, if it changed anything: it was the 1 of a 10 or an 11. */
  retract(): void {
    if (this.changed) this.undo();
  }

  replay(): void {
    this.replaying.value = true;
    this.judged.clear();
    this.hinted.clear();
    this.earlier.value = [];
    this.progress.value = blank(this.puzzle);
    this.since = performance.now();
  }

  /** How far this hint was opened before. One that is opened again counts once. */
  depthOf(hint: PuzzleHint): number {
    return this.hinted.get(hintKey(hint)) ?? 0;
  }

  noteHint(hint: PuzzleHint, depth: number): void {
    if (this.depthOf(hint) === 0) {
      const { hints, helpedWith } = this.progress.peek();
      const times = (helpedWith[hint.technique] ?? 0) + 1;
      this.save({ hints: hints + 1, helpedWith: { ...helpedWith, [hint.technique]: times } });
    }
    this.hinted.set(hintKey(hint), depth);
  }

  /** Has the entries judged. An `early` check counts as a hint, and never as a mistake. */
  async handIn({ early = false } = {}): Promise<void> {
    const { id, kind, text } = this.puzzle;
    const { entries } = this.work;
    if (this.awaited.peek()) return;
    this.save({});
    const { seconds } = this.progress.peek();
    // A daily that was opened on its own date counts for that date, also after midnight.
    const solvedOn = id.startsWith(`${this.openedOn}/`) ? this.openedOn : localDate();
    this.handed.value = entries;
    this.awaited.value = true;
    waiting.set(id, this);
    // A refusal is shown by whoever shows the verdict.
    const verdict = await ask("puzzle.judge", { kind, text, entries }).catch(() => null);
    if (this.handed.peek() !== entries || !this.awaited.peek()) return;
    this.awaited.value = false;
    waiting.delete(id);
    if (!verdict) return;

    if (verdict.outcome === "right") {
      this.save({ entries, marks: {}, seconds, solvedOn });
      this.dismiss();
      return;
    }
    const count = early ? "hints" : "mistakes";
    const again = this.judged.has(fingerprint(entries));
    this.judged.add(fingerprint(entries));
    this.save({
      [count]: this.progress.peek()[count] + Number(!again),
      ...(kind !== "crack" && { entries: {} }),
    });
  }

  /** Puts the verdict away, or withdraws the answer if it is still awaited. */
  dismiss(): void {
    this.handed.value = null;
    this.awaited.value = false;
    waiting.delete(this.puzzle.id);
  }

  private change(work: Work): void {
    const old = this.work;
    this.changed = fingerprint(work.entries, work.marks) !== fingerprint(old.entries, old.marks);
    if (!this.changed) return;
    // A single guess is no part of the work: it is judged at once, and can't be undone.
    if (this.puzzle.kind === "crack") this.earlier.value = [...this.earlier.peek(), old];
    else if (fingerprint(work.marks) !== fingerprint(old.marks)) {
      this.earlier.value = [...this.earlier.peek(), { ...old, entries: {} }];
    }
    // Pencilling elsewhere doesn't withdraw an answer that waits.
    const stands = fingerprint(work.entries) === fingerprint(old.entries);
    if (!stands || !this.awaited.peek()) this.dismiss();
    this.save(stands ? { marks: work.marks } : work);
  }

  private save(change: Partial<PuzzleProgress>): void {
    const old = this.progress.peek();
    if (old.solvedOn) return;
    const now = performance.now();
    const spent = Math.min((now - (this.since ?? now)) / 1000, LONGEST_PAUSE_SECONDS);
    if (this.since !== null) this.since = now;
    this.begun = true;
    const seconds = Math.round((old.seconds + spent) * 10) / 10;
    this.progress.value = { ...old, seconds, ...change };
    if (!this.replaying.peek()) void savePuzzle(this.puzzle.id, this.progress.peek());
  }
}

function hintKey({ at, wrong, technique, steps }: PuzzleHint): string {
  return [at, wrong, technique, steps.at(-1)?.values].join();
}
