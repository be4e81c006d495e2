// The patches to Pyodide's JavaScript. Each leans on its internals, so check them all at an upgrade
// (docs/development.md). The stand-ins for its Python are in tools/packing/in_pyodide/stand_ins.py.
import type { Lockfile } from "pyodide";

/** The `info` part of pyodide-lock.json, filled in by bundle.mjs. */
declare const PYODIDE_INFO: Lockfile["info"];

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Array(18).fill(0));

// Pyodide refuses a classic worker, where it could not import its second half. That half is bundled
// in, so the sign that it looks for is removed. It looks as it loads: import this file first.
Object.assign(globalThis, { importScripts: undefined });

/** Options that leave Pyodide with no packages to load, and no real address to load them from. */
export const NO_PACKAGES = {
  indexURL: "https://pyodide.invalid/",
  lockFileContents: { info: PYODIDE_INFO, packages: {} },
};

/**
 * Pyodide fetches and compiles its own files, and only logs it when that fails. The page has done
 * both, so it gets those at hand. The site's own Python has an empty zip as its standard library.
 */
export function skipDownloads(
  wasm: WebAssembly.Module,
  stdlib: ArrayBuffer | undefined,
  onFailure: (error: unknown) => void,
): void {
  globalThis.fetch = async () => new Response(stdlib ?? EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(wasm, imports);
    instance.catch(onFailure);
    return { module: wasm, instance: await instance };
  };
}

/**
 * Python calls C functions through a small module that tests their type with wasm-gc, and that test
 * crashes the page on iOS 18 (WebKit bug 293113). If the module fails to compile, Pyodide makes the
 * calls from JavaScript. An iPad calls itself a Mac, so this holds for all of WebKit.
 */
export function avoidGcTrampolineOnWebKit(): void {
  const { userAgent } = navigator;
  if (!userAgent.includes("AppleWebKit/") || userAgent.includes("Chrome/")) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("The wasm-gc trampoline is not used on WebKit.");
      }
      return module;
    },
  });
}
