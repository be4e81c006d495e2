// One Python worker and its queue of requests, kept going through deaths, hangs and failed starts.
import { signal } from "@preact/signals";
import { DownloadError } from "../release/files";
import { watchdog } from "../release/watchdog";
import { newWorker, pythonFiles } from "./python-files";
import type { FromWorker, ToWorker } from "./worker/protocol";

const START_SECONDS = 120;
/** An idle worker takes a request at once. One that the system has killed gives no sign at all. */
const TAKE_SECONDS = 4;
/** Each attempt at a request gets this much longer than the last, for the sake of slow phones. */
const ANSWER_SECONDS = 20;
const ATTEMPTS = 3;

export type Status =
  { state: "loading" | "ready" } | { state: "failed"; cause: "download" | "start"; detail: string };

interface Asker {
  resolve(reply: string): void;
  reject(error: Error): void;
}

interface Job {
  text: string;
  attempt: number;
  /** Everyone who waits for this reply. A job without askers is outdated. */
  askers: Set<Asker>;
}

export class Python {
  readonly status = signal<Status>({ state: "loading" });
  readonly busy = signal(false);
  /** The first job is with the worker whenever the status is ready. */
  private readonly jobs: Job[] = [];
  private worker: Worker | undefined;
  /** Counts stops, so that a start that was overtaken can tell. */
  private generation = 0;
  private cancelWatchdog = () => {};
  private outdatedTimer: ReturnType<typeof setTimeout> | undefined;
  /** When the worker was last sent something, and how long it took to start, in milliseconds. */
  private sentAt = 0;
  private startTime = 0;

  /** `fallback` does the work if this one cannot start, as on a phone without memory for two. */
  constructor(private readonly fallback?: Python) {}

  /**
   * Waits for as long as Python is loading or has failed; rejects if the request breaks it.
   * Equal requests share one job. Once `dropped` is aborted, the promise never settles.
   */
  answer(text: string, dropped?: AbortSignal): Promise<string> {
    if (this.fallback && this.status.peek().state === "failed") {
      return this.fallback.answer(text, dropped);
    }
    return new Promise((resolve, reject) => {
      if (dropped?.aborted) return;
      const asker = { resolve, reject };
      const job = this.jobs.find((job) => job.text === text) ?? this.enqueue(text);
      job.askers.add(asker);
      dropped?.addEventListener("abort", () => {
        job.askers.delete(asker);
        if (job.askers.size === 0) this.drop(job);
      });
    });
  }

  private enqueue(text: string): Job {
    const job = { text, attempt: 1, askers: new Set<Asker>() };
    this.jobs.push(job);
    this.busy.value = true;
    if (this.jobs.length === 1 && this.status.peek().state === "ready") this.sendNext();
    return job;
  }

  /**
   * Running Python can't be interrupted, only replaced. An outdated job may run for as long as a
   * new worker takes to start: most end sooner, and a heavy one then costs at most twice that.
   */
  private drop(job: Job): void {
    const place = this.jobs.indexOf(job);
    if (place < 0) return;
    if (place > 0 || this.status.peek().state !== "ready") {
      this.jobs.splice(place, 1);
      return;
    }
    clearTimeout(this.outdatedTimer);
    this.outdatedTimer = setTimeout(
      () => job.askers.size === 0 && this.restart("outdated"),
      this.sentAt + this.startTime - performance.now(),
    );
  }

  async start(): Promise<void> {
    this.stop();
    const generation = this.generation;
    this.status.value = { state: "loading" };
    try {
      const [files] = await Promise.all([pythonFiles(), this.spawn()]);
      if (generation !== this.generation) return;
      this.send({ type: "start", ...files });
      this.expect(START_SECONDS, () => this.fail("start", "no answer"));
    } catch (error) {
      if (generation !== this.generation) return;
      const detail = error instanceof Error ? error.message : String(error);
      this.fail(error instanceof DownloadError ? "download" : "start", detail);
    }
  }

  private async spawn(): Promise<void> {
    const generation = this.generation;
    const worker = await newWorker();
    if (generation !== this.generation) return worker.terminate();
    this.worker = worker;
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // Only a script that did not arrive gives an event without a message.
      const cause = event.message ? "start" : "download";
      this.receive({ type: "broken", cause, detail: event.message || "python/worker.js" });
    };
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "ready":
        this.startTime = performance.now() - this.sentAt;
        this.sendNext();
        this.status.value = { state: "ready" };
        break;
      case "taken":
        this.expect(ANSWER_SECONDS * (this.jobs[0]?.attempt ?? 1), () => this.restart("hung"));
        break;
      case "reply":
        for (const asker of this.jobs.shift()?.askers ?? []) asker.resolve(message.text);
        this.sendNext();
        break;
      case "raised":
        this.rejectFirst(message.detail);
        this.sendNext();
        break;
      case "broken":
        if (this.status.peek().state === "ready") this.restart(message.detail);
        else this.fail(message.cause, message.detail);
    }
  }

  private sendNext(): void {
    this.cancelTimers();
    const [job] = this.jobs;
    if (job) {
      this.send({ type: "request", text: job.text });
      this.expect(TAKE_SECONDS, () => this.restart("dead"));
    }
    this.busy.value = job !== undefined;
  }

  /** The API keeps no state, so a new worker can simply be asked the same thing. */
  private restart(detail: string): void {
    const [job] = this.jobs;
    if (job && (job.askers.size === 0 || ++job.attempt > ATTEMPTS)) this.rejectFirst(detail);
    void this.start();
  }

  private rejectFirst(detail: string): void {
    for (const asker of this.jobs.shift()?.askers ?? []) asker.reject(new Error(detail));
  }

  private fail(cause: "download" | "start", detail: string): void {
    this.stop();
    this.status.value = { state: "failed", cause, detail };
    if (!this.fallback) return;
    for (const { text, askers } of this.jobs.splice(0)) {
      for (const { resolve, reject } of askers) this.fallback.answer(text).then(resolve, reject);
    }
  }

  private stop(): void {
    this.generation++;
    this.cancelTimers();
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private send(message: ToWorker): void {
    this.sentAt = performance.now();
    this.worker?.postMessage(message);
  }

  private expect(seconds: number, onSilence: () => void): void {
    this.cancelWatchdog();
    this.cancelWatchdog = watchdog(seconds, onSilence);
  }

  private cancelTimers(): void {
    this.cancelWatchdog();
    clearTimeout(this.outdatedTimer);
  }
}
