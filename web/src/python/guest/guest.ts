// The page's side of the guest Python: its files, its sandboxed frame, and one worker at a time.
import { signal } from "@preact/signals";
import { MOVE_SECONDS } from "../../generated/lab";
import { inflate, loadFile } from "../../release/files";
import { watchdog } from "../../release/watchdog";
import type { FromGuest, GuestFiles, ToFrame } from "./protocol";

/** For starting, installing and a built-in bot's move, on a slow phone. */
const PATIENT_SECONDS = 120;
/** The guest's own alarm comes first, since that can say at which line the bot was. */
const GRACE_SECONDS = 3;

/** The guest fell silent or broke. `entrant` was moving, if it was a user's bot. */
export class GuestLost extends Error {
  constructor(
    detail: string,
    readonly entrant: number | null = null,
  ) {
    super(detail);
  }
}

/** The page ended the guest. */
export class GuestEnded extends Error {}

/** How many bytes of the standard library, the largest of the lab's own files, have come. */
export const stdlibBytes = signal(0);

async function loadFiles(): Promise<GuestFiles> {
  const text = (name: string) => loadFile(name, (response) => response.text());
  const archive = (name: string) => loadFile(name, (response) => inflate(response).arrayBuffer());
  const [scripts, archives, wasm, stdlib] = await Promise.all([
    Promise.all(["python/pyodide.js", "lab/worker.js"].map(text)),
    Promise.all(["python/core.bin", "lab/core.bin"].map(archive)),
    loadFile("python/pyodide.wasm", (response) => response.arrayBuffer()),
    loadFile(
      "lab/stdlib.bin",
      (response) => inflate(response).arrayBuffer(),
      (bytes) => {
        stdlibBytes.value = bytes;
      },
    ),
  ]);
  return { scripts, archives, wasm, stdlib };
}

async function openFrame(): Promise<Window> {
  const [html, files] = await Promise.all([
    loadFile("lab/frame.html", (response) => response.text()),
    loadFiles(),
  ]);
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  // By its text, since the service worker doesn't answer for a sandboxed frame.
  frame.srcdoc = html;
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  const inside = frame.contentWindow as Window;
  inside.postMessage({ files } satisfies ToFrame, "*");
  return inside;
}

let frame: Promise<Window> | undefined;

interface Waiting {
  resolve(text: string): void;
  reject(error: Error): void;
  onReport?(text: string): void;
}

/** One worker. Making a new one ends the last, whatever that was doing. */
export class Guest {
  readonly started: Promise<unknown>;
  private readonly port: MessagePort;
  private readonly listening = new AbortController();
  private waiting: Waiting | undefined;
  private moving: number | null = null;
  private cancelWatchdog = () => {};

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }) => this.receive(data);
    this.started = new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
    frame ??= openFrame();
    frame.then(
      (inside) => this.startIn(inside, port2),
      (error) => {
        frame = undefined;
        this.end(error);
      },
    );
  }

  private startIn(inside: Window, port: MessagePort): void {
    if (this.ended) return;
    const onFailure = ({ source, data }: MessageEvent) => {
      if (source === inside) this.end(new GuestLost(String(data), this.moving));
    };
    addEventListener("message", onFailure, { signal: this.listening.signal });
    inside.postMessage({} satisfies ToFrame, "*", [port]);
    this.expect(null);
  }

  get ended(): boolean {
    return this.listening.signal.aborted;
  }

  /** One request at a time. */
  answer(text: string, onReport?: (text: string) => void): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(new GuestEnded());
      this.waiting = { resolve, reject, onReport };
      this.port.postMessage(text);
      this.expect(null);
    });
  }

  end(why: Error = new GuestEnded()): void {
    this.listening.abort();
    this.port.onmessage = null;
    this.port.close();
    this.settle()?.reject(why);
  }

  private receive(message: FromGuest): void {
    if (!this.waiting) return;
    if (message.type === "moving") this.expect(message.entrant < 0 ? null : message.entrant);
    else if (message.type === "report") this.waiting.onReport?.(message.text);
    else if (message.type === "broken") this.end(new GuestLost(message.detail, this.moving));
    else this.settle()?.resolve(message.type === "reply" ? message.text : "");
  }

  private expect(entrant: number | null): void {
    this.moving = entrant;
    this.cancelWatchdog();
    const seconds = entrant === null ? PATIENT_SECONDS : MOVE_SECONDS + GRACE_SECONDS;
    this.cancelWatchdog = watchdog(seconds, () => this.end(new GuestLost("no answer", entrant)));
  }

  private settle(): Waiting | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    this.cancelWatchdog();
    return waiting;
  }
}
