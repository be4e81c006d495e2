// The guest Python: stock Pyodide, in which users' code runs. It answers at davinci_core.api.lab.
import type { PyodideAPI } from "pyodide";
import { unpack } from "../worker/archive";
import { alarmClock, limitMemory } from "../worker/guest-patches";
import type { FromGuest, StartWorker } from "./protocol";

const MOST_MEGABYTES = 512;
const HEARTBEAT_MS = 500;

async function start({ wasm, stdlib, archives }: StartWorker): Promise<PyodideAPI> {
  const ownFetch = fetch;
  limitMemory(MOST_MEGABYTES);
  const pyodide = await startPyodide(
    wasm,
    {
      env: { PYTHONHASHSEED: "0", PYTHONPATH: "/lab" },
      stdin: () => null,
      stdout() {},
      stderr() {},
      async fsInit(files) {
        // The site's archive also has standard modules, trimmed. The guest has them whole.
        const wanted = (name: string) => /^(davinci_core\/|micropip\.whl$)/.test(name);
        for (const archive of archives) unpack(archive, files, "/lab", wanted);
      },
    },
    stdlib,
  );
  globalThis.fetch = ownFetch; // so that a bot's fetch fails, and doesn't seem to be answered
  return pyodide;
}

/** What Python sees as `Host`. */
function hostFor(pyodide: PyodideAPI, send: (message: FromGuest) => void) {
  let told = { entrant: Number.NaN, at: 0 };
  return {
    alarm: alarmClock(pyodide),
    report: (text: string) => send({ type: "report", text }),
    moving(entrant: number) {
      const at = performance.now();
      if (entrant === told.entrant && at - told.at < HEARTBEAT_MS) return;
      told = { entrant, at };
      send({ type: "moving", entrant });
    },
  };
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<StartWorker>) => {
  if (!port) return;
  const send = (message: FromGuest) => port.postMessage(message);
  const broken = (error: unknown) => send({ type: "broken", detail: String(error) });
  // A fatal error of Pyodide's may come from its event loop, where no caller can catch it.
  self.addEventListener("error", (event) => {
    event.preventDefault();
    broken(event.message);
  });
  try {
    const pyodide = await start(data);
    const { answer } = pyodide.pyimport("davinci_core.api.lab");
    port.onmessage = async (request: MessageEvent<string>) => {
      try {
        send({ type: "reply", text: await answer(request.data, hostFor(pyodide, send)) });
      } catch (error) {
        broken(error);
      }
    };
    send({ type: "ready" });
  } catch (error) {
    broken(error);
  }
};
