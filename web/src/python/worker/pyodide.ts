// Pyodide as one classic script, the only kind of worker that starts from file:// everywhere.
import "./not-classic";
import { type Lockfile, loadPyodide, type PyodideConfig } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** The `info` part of pyodide-lock.json, filled in by bundle.mjs. No package is ever loaded. */
declare const PYODIDE_INFO: Lockfile["info"];
declare global {
  var startPyodide: typeof loadPyodide;
}

globalThis.startPyodide = (config?: PyodideConfig) =>
  loadPyodide({
    ...config,
    createPyodideModule,
    indexURL: "https://pyodide.invalid/",
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
  });
