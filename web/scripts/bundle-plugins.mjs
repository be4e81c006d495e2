// What keeps the first download small: plugins for esbuild.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import subsetFont from "subset-font";

/** @typedef {import("esbuild").Plugin} Plugin */

const WEB = fileURLToPath(new URL("..", import.meta.url));

/**
 * A component's CSS travels inside its script, which adds it to the page when it runs. So it is
 * split as the scripts are, and is never late. Only src/styles becomes a style sheet.
 * @type {Plugin}
 */
export const stylesInScripts = {
  name: "styles in scripts",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (path.startsWith(resolve(WEB, "src/styles"))) return undefined;
      const { code, warnings } = await transform(await readFile(path), {
        loader: "css",
        minify: true,
        sourcefile: path,
        target: build.initialOptions.target,
      });
      const contents = `import { addStyle } from "./src/release/add-style";
        addStyle(${JSON.stringify(code.trim())});`;
      return { contents, warnings, resolveDir: WEB };
    });
  },
};

/**
 * `url("FONT.woff2?common")` is the font with only the characters that most headings need.
 * @type {Plugin}
 */
export const commonCharacters = {
  name: "common characters",
  setup(build) {
    const letters = "abcdefghijklmnopqrstuvwxyz";
    const characters = `${letters}${letters.toUpperCase()}0123456789 !,-.:?·–’`;
    build.onResolve({ filter: /\.woff2\?common$/ }, async ({ path, kind, resolveDir }) => {
      const font = await build.resolve(path.replace("?common", ""), { kind, resolveDir });
      return { path: resolve(WEB, "common.woff2"), pluginData: font.path };
    });
    build.onLoad({ filter: /common\.woff2$/ }, async ({ pluginData }) => ({
      contents: await subsetFont(await readFile(pluginData), characters, { targetFormat: "woff2" }),
      loader: build.initialOptions.loader?.[".woff2"],
    }));
  },
};

/**
 * esbuild makes a chunk for each set of entry points that share code: some thirty for the first
 * screen, which compress badly. If all that loads later imports `main`, the first screen is one.
 * @param {string} main
 * @param {import("esbuild").Metafile} trial The result of a build without this plugin.
 * @returns {Plugin}
 */
export function oneFirstChunk(main, { inputs, outputs }) {
  const first = new Set([main]);
  for (const source of first) {
    for (const { path, kind } of inputs[source]?.imports ?? []) {
      if (kind !== "dynamic-import") first.add(path);
    }
  }
  const later = Object.values(outputs).flatMap(({ entryPoint }) =>
    entryPoint && !first.has(entryPoint) ? [resolve(WEB, entryPoint)] : [],
  );
  return {
    name: "one first chunk",
    setup(build) {
      build.onLoad({ filter: /\.(m?js|tsx?)$/ }, async ({ path }) => {
        if (!later.includes(path)) return undefined;
        const importMain = `import ${JSON.stringify(resolve(WEB, main))};`;
        return { contents: `${await readFile(path, "utf8")}\n${importMain}`, loader: "default" };
      });
    },
  };
}

/**
 * Pyodide's script spells out thousands of C functions, each as `_f=Module["_f"]=wasmExports["f"];`,
 * and uses few of them by name. A loop gives `Module` the same, in a quarter less of the download.
 * @type {Plugin}
 */
export const exportsInALoop = {
  name: "exports in a loop",
  setup(build) {
    const start = "function assignWasmExports(wasmExports){";
    const loop = `for (const [name, value] of Object.entries(wasmExports))
      if (typeof value === "function") Module["_" + name] = value;`;
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(start)) throw new Error(`Pyodide's script has no "${start}".`);
      const uses = new Map();
      for (const [word] of source.matchAll(/\b_\w+/g)) uses.set(word, (uses.get(word) ?? 0) + 1);
      // Three uses are its declaration and the two in this assignment.
      const contents = source
        .replace(/\b_(\w+)=Module\["_\1"\]=wasmExports\["\1"\];/g, (assignment, name) =>
          uses.get(`_${name}`) > 3 ? assignment : "",
        )
        .replace(start, start + loop);
      return { contents };
    });
  },
};
