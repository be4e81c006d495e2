// The messages between the page, the sandboxed frame, and the guest Python's worker in that frame.

export interface GuestFiles {
  /** Pyodide's script and the worker's, as text. */
  scripts: string[];
  /** As bytes, since a compiled module can't be sent to another origin. */
  wasm: ArrayBuffer;
  stdlib: ArrayBuffer;
  /** The site's core, and what the lab adds to it. */
  archives: ArrayBuffer[];
}

/** The first has the files. Each later one comes with a port for a worker, to replace the last. */
export interface ToFrame {
  files?: GuestFiles;
}

/** It comes with that port. */
export type StartWorker = Pick<GuestFiles, "stdlib" | "archives"> & { wasm: WebAssembly.Module };

/** The page sends only requests, as JSON text. */
export type FromGuest =
  | { type: "ready" }
  /** Whose move it is, by its place in the request. A built-in bot is -1. */
  | { type: "moving"; entrant: number }
  | { type: "report" | "reply"; text: string }
  | { type: "broken"; detail: string };
