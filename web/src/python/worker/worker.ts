// A Web Worker that starts Python from files that the page hands it, and answers at the API.
import type { PyodideAPI } from "pyodide";
import type { FromWorker, PythonFiles, ToWorker } from "./protocol";

declare function importScripts(url: string): void;
declare global {
  /** The core's API. Tests and benchmarks call it in the running worker. */
  var answer: (request: string) => string;
}

const send = (message: FromWorker) => postMessage(message);

function unpack(archive: ArrayBuffer, files: PyodideAPI["FS"]): void {
  const bytes = new Uint8Array(archive);
  let offset = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const [name, size] of index) {
    const path = `/python/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(offset, offset + size), { canOwn: true });
    offset += size;
  }
}

async function start({ wasm, archives }: PythonFiles): Promise<void> {
  const pyodide = await startPyodide(wasm, {
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/python" },
    async fsInit(files) {
      for (const archive of archives) unpack(archive, files);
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
