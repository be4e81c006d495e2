// Pyodide as one classic script, the only kind of worker that starts from file:// everywhere.
import "./patches"; // before Pyodide loads
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { avoidGcTrampolineOnWebKit, NO_PACKAGES, skipDownloads } from "./patches";

declare global {
  var startPyodide: (
    wasm: WebAssembly.Module,
    config: PyodideConfig,
    stdlib?: ArrayBuffer,
  ) => Promise<PyodideAPI>;
}

globalThis.startPyodide = (wasm, config, stdlib) =>
  new Promise((resolve, reject) => {
    skipDownloads(wasm, stdlib, reject);
    avoidGcTrampolineOnWebKit();
    loadPyodide({ ...config, ...NO_PACKAGES, createPyodideModule }).then(resolve, reject);
  });
