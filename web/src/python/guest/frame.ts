// The script of the sandboxed frame. A worker that starts here has no origin, and so no storage. It
// inherits the frame's content security policy, which allows no request at all.
import type { GuestFiles, StartWorker, ToFrame } from "./protocol";

let prepared: Promise<{ script: string; start: StartWorker }> | undefined;
let worker: Worker | undefined;

async function prepare({ scripts, wasm, stdlib, archives }: GuestFiles) {
  const script = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  return { script, start: { wasm: await WebAssembly.compile(wasm), stdlib, archives } };
}

const fail = (detail: unknown) => parent.postMessage(String(detail), "*");

self.onmessage = async ({ data, source, ports }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  if (data.files) prepared = prepare(data.files);
  try {
    const ready = await prepared;
    if (!ready || ports.length === 0) return;
    worker?.terminate();
    worker = new Worker(ready.script);
    worker.onerror = (event) => fail(event.message);
    worker.postMessage(ready.start, [...ports]);
  } catch (error) {
    fail(error);
  }
};
