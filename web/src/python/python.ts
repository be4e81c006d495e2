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

interface Job {
  text: string;
  attempt: number;
  resolve(reply: string): void;
  reject(error: Error): void;
}

export class Python {
  readonly status = signal<Status>({ state: "loading" });
  readonly busy = signal(false);
  /** The first job is with the worker whenever the status is ready. */
  private readonly jobs: Job[] = [];
  private worker: Worker | undefined;
  /** Counts stops, so that a start that was overtaken can tell. */
  private life = 0;
  private calm = () => {};

  /** `standIn` does the work if this one cannot start, as on a phone without memory for two. */
  constructor(private readonly standIn?: Python) {}

  /** Waits for as long as Python is loading or has failed; rejects if the request breaks it. */
  answer(text: string): Promise<string> {
    if (this.standIn && this.status.peek().state === "failed") return this.standIn.answer(text);
    return new Promise((resolve, reject) => {
      this.jobs.push({ text, attempt: 1, resolve, reject });
      this.busy.value = true;
      if (this.jobs.length === 1 && this.status.peek().state === "ready") this.sendNext();
    });
  }

  async start(): Promise<void> {
    this.stop();
    const life = this.life;
    this.status.value = { state: "loading" };
    try {
      const [files] = await Promise.all([pythonFiles(), this.spawn()]);
      if (life !== this.life) return;
      this.send({ type: "start", ...files });
      this.expect(START_SECONDS, () => this.fail("start", "no answer"));
    } catch (error) {
      if (life !== this.life) return;
      const detail = error instanceof Error ? error.message : String(error);
      this.fail(error instanceof DownloadError ? "download" : "start", detail);
    }
  }

  private async spawn(): Promise<void> {
    const life = this.life;
    const worker = await newWorker();
    if (life !== this.life) return worker.terminate();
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
        this.sendNext();
        this.status.value = { state: "ready" };
        break;
      case "taken":
        this.expect(ANSWER_SECONDS * (this.jobs[0]?.attempt ?? 1), () => this.restart("hung"));
        break;
      case "reply":
        this.jobs.shift()?.resolve(message.text);
        this.sendNext();
        break;
      case "raised":
        this.jobs.shift()?.reject(new Error(message.detail));
        this.sendNext();
        break;
      case "broken":
        if (this.status.peek().state === "ready") this.restart(message.detail);
        else this.fail(message.cause, message.detail);
    }
  }

  private sendNext(): void {
    this.calm();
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
    if (job && ++job.attempt > ATTEMPTS) this.jobs.shift()?.reject(new Error(detail));
    void this.start();
  }

  private fail(cause: "download" | "start", detail: string): void {
    this.stop();
    this.status.value = { state: "failed", cause, detail };
    if (!this.standIn) return;
    for (const job of this.jobs.splice(0)) this.answer(job.text).then(job.resolve, job.reject);
  }

  private stop(): void {
    this.life++;
    this.calm();
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private expect(seconds: number, onSilence: () => void): void {
    this.calm();
    this.calm = watchdog(seconds, onSilence);
  }
}
