// A Web Worker that starts Python from files that the page hands it, and answers at the API.
import { unpack } from "./archive";
import type { FromWorker, PythonFiles, ToWorker } from "./protocol";

declare function importScripts(url: string): void;
declare global {
  /** The core's API. Tests and benchmarks call it in the running worker. */
  var answer: (request: string) => string;
}

const send = (message: FromWorker) => postMessage(message);

async function start({ wasm, archives }: PythonFiles): Promise<void> {
  const pyodide = await startPyodide(wasm, {
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/python" },
    async fsInit(files) {
      for (const archive of archives) unpack(archive, files, "/python");
    },
  });
  globalThis.answer = pyodide.pyimport("davinci_core.api").answer;
}

async function handle(message: ToWorker): Promise<void> {
  switch (message.type) {
    case "script":
      return importScripts(message.url);
    case "start":
      await start(message);
      return send({ type: "ready" });
    case "request":
      send({ type: "taken" });
      return send({ type: "reply", text: answer(message.text) });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
  handle(data).catch((error) => {
    const detail = error?.message ?? String(error);
    if (data.type === "request" && error?.name === "PythonError") send({ type: "raised", detail });
    else send({ type: "broken", cause: data.type === "script" ? "download" : "start", detail });
  });
self.onmessageerror = () => send({ type: "broken", cause: "start", detail: "unreadable message" });
