/** A player's work on one puzzle: entries, marks, undo, the clock and the counts, all kept stored. */

import { signal } from "@preact/signals";
import type { PuzzleData, PuzzleHint } from "../../generated/api";
import { PUZZLE_KINDS } from "../../generated/constants";
import {
  loadPuzzle,
  localDate,
  type PuzzleProgress,
  type PuzzleShelf,
  savePuzzle,
} from "../../store";
import { loadKind, type PageKind } from "./kinds";
import { type Entries, type Outcome, outcomeOf, slipsIn } from "./outcomes";
import { Stopwatch } from "./stopwatch";

export type Work = Pick<PuzzleProgress, "entries" | "marks">;
type History = NonNullable<PuzzleProgress["history"]>;

/** Where an attempt is stored. */
type StoredAs = [id: string, shelf?: PuzzleShelf];

/** An answer that didn't solve the puzzle. */
export interface Verdict {
  entries: Entries;
  outcome: Exclude<Outcome, "right">;
}

const EMPTY: Work = { entries: {}, marks: {} };
/** A glance at a puzzle isn't worth storing. Longer thought is: a phone may close a hidden tab. */
const GLANCE_SECONDS = 20;

function without<T>(record: Record<string, T>, at: string): Record<string, T> {
  const { [at]: _, ...rest } = record;
  return rest;
}

/** The same text for the same content, in whatever order it was entered. */
function fingerprint(...records: object[]): string {
  return JSON.stringify(records.map((record) => Object.entries(record).sort()));
}

function each(addresses: string[], how: History[string]): History {
  return Object.fromEntries(addresses.map((at) => [at, how]));
}

function blank({ kind, level }: PuzzleData): PuzzleProgress {
  const counts = { seconds: 0, mistakes: 0, hints: 0, helpedWith: {}, hinted: {}, history: {} };
  return { kind, level, ...EMPTY, ...counts, solvedOn: null };
}

export class Attempt {
  /** Once solved, its `history` says of every entry whether it was clean, a slip or hinted. */
  readonly progress;
  /** While a solved puzzle is played again: the first result, which stays stored and is shared. */
  readonly firstResult = signal<PuzzleProgress | null>(null);
  /** What undo goes back to, the latest last. */
  readonly earlier = signal<Work[]>([]);
  /** The verdict that is on show. */
  readonly verdict = signal<Verdict | null>(null);
  readonly puzzle: PuzzleData;
  readonly rules;

  private readonly stopwatch = new Stopwatch();
  /** The answers that have been counted as a mistake or a hint. */
  private readonly counted = new Set<string>();
  private changed = false;

  private constructor(
    puzzle: PuzzleData,
    readonly kind: PageKind,
    stored: PuzzleProgress | null,
    private readonly storedAs?: StoredAs,
    /** A teacher may switch them off for a set. */
    readonly offersHints = true,
  ) {
    this.puzzle = kind.seated?.(puzzle) ?? puzzle;
    this.rules = PUZZLE_KINDS[puzzle.kind];
    this.progress = signal(stored ?? blank(puzzle));
  }

  static async open(
    puzzle: PuzzleData,
    storedAs: StoredAs = [puzzle.id],
    offersHints = true,
  ): Promise<Attempt> {
    const [kind, stored] = await Promise.all([loadKind(puzzle.kind), loadPuzzle(...storedAs)]);
    const attempt = new Attempt(puzzle, kind, stored, storedAs, offersHints);
    // The first release stored a single guess while it waited for its verdict.
    const [guess] = Object.entries(stored && !stored.solvedOn ? stored.entries : {});
    if (guess && !attempt.rules.everyTile) {
      attempt.save({ entries: {} });
      attempt.enter(...guess);
    }
    return attempt;
  }

  /** An attempt that leaves no trace in the stored progress. */
  static unstored(puzzle: PuzzleData, kind: PageKind): Attempt {
    return new Attempt(puzzle, kind, null);
  }

  get work(): Work {
    const { entries, marks } = this.progress.value;
    return { entries, marks };
  }

  /** The result that counts, once there is one. */
  get result(): PuzzleProgress | null {
    return this.firstResult.value ?? (this.progress.value.solvedOn ? this.progress.value : null);
  }

  /** Takes over what another tab or an import has stored. */
  async refresh(): Promise<void> {
    const before = this.progress.peek();
    const now = (this.storedAs && (await loadPuzzle(...this.storedAs))) ?? blank(this.puzzle);
    if (!this.storesTo) return;
    if (this.progress.peek() !== before) return this.refresh();
    if (fingerprint(now.entries, now.marks) !== fingerprint(before.entries, before.marks)) {
      this.earlier.value = [];
      this.dismiss();
    }
    this.progress.value = now;
  }

  /** The clock runs only while the puzzle is in view. */
  watch(inView: boolean): void {
    this.stopwatch.run(inView);
    if (this.progress.peek().seconds > 0 || this.stopwatch.seconds > GLANCE_SECONDS) this.save({});
  }

  enter(at: string, value: number): void {
    const { entries, marks } = this.work;
    const answer = { ...(this.rules.everyTile && entries), [at]: value };
    if (!this.rules.atOnce) this.change({ entries: answer, marks });
    else this.judge(answer, "mistakes");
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

  /** Marks a clue as done with, or takes that back. */
  dim(clue: string, dimmed: boolean): void {
    const before = this.progress.peek().dimmed ?? {};
    this.save({ dimmed: dimmed ? { ...before, [clue]: true } : without(before, clue) });
  }

  restart(): void {
    this.change(EMPTY);
    for (const clue of Object.keys(this.progress.peek().dimmed ?? {})) this.dim(clue, false);
  }

  undo(): void {
    const last = this.earlier.peek().at(-1);
    if (!last) return;
    this.earlier.value = this.earlier.peek().slice(0, -1);
    this.changed = false;
    this.dismiss();
    // An entry that has been judged can't be taken back.
    const judged = this.rules.atOnce ? this.work.entries : {};
    this.save({ ...last, entries: { ...last.entries, ...judged } });
  }

  /** Takes back the last entry or mark, if it changed anything: it was the 1 of a 10 or an 11. */
  retract(): void {
    if (this.changed) this.undo();
  }

  replay(): void {
    this.firstResult.value = this.result;
    this.counted.clear();
    this.stopwatch.take();
    this.earlier.value = [];
    this.progress.value = blank(this.puzzle);
  }

  /** How far this hint was opened before, on any visit. One that is opened again counts once. */
  depthOf(hint: PuzzleHint): number {
    return this.progress.peek().hinted?.[hintKey(hint)] ?? 0;
  }

  noteHint(hint: PuzzleHint, depth: number): void {
    const { hints, helpedWith, hinted, history } = this.progress.peek();
    const isNew = Number(this.depthOf(hint) === 0);
    this.save({
      hints: hints + isNew,
      helpedWith: { ...helpedWith, [hint.technique]: (helpedWith[hint.technique] ?? 0) + isNew },
      hinted: { ...hinted, [hintKey(hint)]: depth },
      history: { ...history, [hint.at]: "hint" },
    });
  }

  /** Judges the table. An `early` check counts as a hint, and never as a mistake. */
  handIn({ early = false } = {}): void {
    this.judge(this.work.entries, early ? "hints" : "mistakes");
  }

  /** Puts the verdict away. */
  dismiss(): void {
    this.verdict.value = null;
  }

  private get storesTo(): StoredAs | undefined {
    return this.firstResult.peek() ? undefined : this.storedAs;
  }

  private judge(entries: Entries, count: "hints" | "mistakes"): void {
    const outcome = (this.kind.judge ?? outcomeOf)(this.puzzle, entries);
    const before = this.progress.peek();
    if (outcome === "right") {
      const history = { ...each(Object.keys(entries), "clean"), ...before.history };
      this.save({ entries, marks: {}, history, solvedOn: localDate() });
      this.dismiss();
    } else if (outcome === "unfinished" && this.rules.atOnce) {
      this.save({ entries });
      this.dismiss();
    } else {
      const slips = this.rules.atOnce
        ? Object.keys(entries).filter((at) => !(at in before.entries))
        : slipsIn(this.puzzle, entries).map(([at]) => at);
      const isNew = !this.counted.has(fingerprint(entries));
      this.counted.add(fingerprint(entries));
      const history = { ...each(slips, "slip"), ...before.history };
      this.save({ [count]: before[count] + Number(isNew), history });
      this.verdict.value = { entries, outcome };
    }
  }

  private change(work: Work): void {
    const old = this.work;
    this.changed = fingerprint(work.entries, work.marks) !== fingerprint(old.entries, old.marks);
    if (!this.changed) return;
    this.earlier.value = [...this.earlier.peek(), old];
    this.dismiss();
    this.save(work);
  }

  private save(change: Partial<PuzzleProgress>): void {
    const old = this.progress.peek();
    if (old.solvedOn) return;
    const seconds = Math.round((old.seconds + this.stopwatch.take()) * 10) / 10;
    this.progress.value = { ...old, seconds, ...change };
    const to = this.storesTo;
    if (to) void savePuzzle(to[0], this.progress.peek(), to[1]);
  }
}

function hintKey({ at, wrong, technique, steps }: PuzzleHint): string {
  return [at, wrong, technique, steps.at(-1)?.values].join();
}
