// The messages between the page and a Python worker.

export interface PythonFiles {
  wasm: WebAssembly.Module;
  /** Inflated archives, as written by tools/packing/python_runtime.py. */
  archives: ArrayBuffer[];
}

export type ToWorker =
  | { type: "script"; url: string }
  | ({ type: "start" } & PythonFiles)
  | { type: "request"; text: string };

export type FromWorker =
  | { type: "ready" }
  /** Sent before the work begins, which tells a busy worker from a dead one. */
  | { type: "taken" }
  | { type: "reply"; text: string }
  /** Python raised an exception, and can go on. */
  | { type: "raised"; detail: string }
  | { type: "broken"; cause: "download" | "start"; detail: string };
