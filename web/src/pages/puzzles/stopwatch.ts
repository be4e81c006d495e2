/** Thinking time: it runs only while a puzzle is in view. */

/** A longer pause than this is not thinking: the player has walked away. */
const LONGEST_PAUSE_SECONDS = 600;

export class Stopwatch {
  /** The seconds since the last `take`, up to the last `run`. */
  seconds = 0;
  private since: number | null = null;

  /** Starts or pauses it. */
  run(running: boolean): void {
    const now = performance.now();
    this.seconds += Math.min((now - (this.since ?? now)) / 1000, LONGEST_PAUSE_SECONDS);
    this.since = running ? now : null;
  }

  /** The seconds so far. It goes on from zero. */
  take(): number {
    this.run(this.since !== null);
    const { seconds } = this;
    this.seconds = 0;
    return seconds;
  }
}
