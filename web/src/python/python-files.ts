// Downloading Python once, for every worker that this page will start.
import { signal } from "@preact/signals";
import { fileUrl, inflate, loadFile } from "../release/files";
import { isSingleFile, release } from "../release/release";
import type { PythonFiles, ToWorker } from "./worker/protocol";

const WASM = "python/pyodide.wasm";
const ARCHIVES = ["python/stdlib.bin", "python/core.bin"];
const SCRIPTS = ["python/pyodide.js", "python/worker.js"] as const;

/** How much of Python has arrived, from 0 to 1, in whole percents. */
export const downloaded = signal(0);

const arrived = new Map<string, number>();
const loading = new Map<string, Promise<unknown>>();
const total = [WASM, ...ARCHIVES].reduce((sum, name) => sum + (release.sizes[name] ?? 0), 0);

/** A retry fetches only the files that failed. */
function loadOnce<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
  if (!loading.has(name)) {
    const file = loadFile(name, read, (bytes) => {
      const sum = [...arrived.set(name, bytes).values()].reduce((a, b) => a + b);
      downloaded.value = Math.min(1, Math.floor((100 * sum) / total) / 100);
    });
    loading.set(name, file);
    file.catch(() => loading.delete(name));
  }
  return loading.get(name) as Promise<T>;
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Compiling while it downloads needs the right type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export async function pythonFiles(): Promise<PythonFiles> {
  const [wasm, ...archives] = await Promise.all([
    loadOnce(WASM, compile),
    ...ARCHIVES.map((name) => loadOnce(name, (response) => inflate(response).arrayBuffer())),
  ]);
  return { wasm, archives };
}

let embeddedScriptUrl: string | undefined;

/** A worker with Pyodide's script in it, which still needs `pythonFiles`. */
export async function newWorker(): Promise<Worker> {
  if (isSingleFile) {
    const parts = await Promise.all(SCRIPTS.map((name) => loadOnce(name, (file) => file.blob())));
    embeddedScriptUrl ??= URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
    return new Worker(embeddedScriptUrl);
  }
  const [pyodide, own] = SCRIPTS;
  const worker = new Worker(fileUrl(own));
  worker.postMessage({ type: "script", url: fileUrl(pyodide) } satisfies ToWorker);
  return worker;
}
