// Bundles the page with esbuild: bundle.mjs hosted|single|runtime OUTPUT
// Writes the files, and meta.json, which says which file came from which source.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import {
  commonCharacters,
  exportsInALoop,
  oneFirstChunk,
  stylesInScripts,
} from "./bundle-plugins.mjs";

const MAIN = "src/main.tsx";
const [target = "", outdir = ""] = process.argv.slice(2);
const lock = JSON.parse(
  readFileSync(new URL("../node_modules/pyodide/pyodide-lock.json", import.meta.url), "utf8"),
);

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  target: ["chrome123", "firefox128", "safari17.5"],
  define: { "process.env.NODE_ENV": '"production"', HAS_LAB: String(target !== "single") },
  entryNames: "[name]",
  plugins: [stylesInScripts, commonCharacters],
};

/** @param {"file" | "dataurl"} loader */
const assets = (loader) => ({
  ".woff2": loader,
  ".svg": loader,
  ".png": loader,
  ".py": /** @type {const} */ ("text"),
});

/** @type {Record<string, import("esbuild").BuildOptions[]>} */
const targets = {
  // Pyodide apart from our code, so that its name, and a visitor's copy, outlive our releases.
  runtime: [
    {
      entryPoints: ["src/python/worker/pyodide.ts"],
      format: "iife",
      external: ["node:*", "ws"],
      define: {
        "import.meta.url": '"https://pyodide.invalid/"',
        PYODIDE_INFO: JSON.stringify(lock.info),
      },
      logLevel: "error",
      plugins: [exportsInALoop],
    },
  ],
  hosted: [
    {
      entryPoints: [MAIN],
      format: "esm",
      splitting: true,
      entryNames: "assets/[name]-[hash]",
      chunkNames: "assets/[name]-[hash]",
      assetNames: "assets/[name]-[hash]",
      loader: assets("file"),
    },
    { entryPoints: ["src/python/worker/worker.ts", "src/offline/service-worker.ts"] },
    {
      entryPoints: {
        "guest-frame": "src/python/guest/frame.ts",
        "guest-worker": "src/python/guest/worker.ts",
      },
    },
    // It must run in the old browsers that it turns away.
    { entryPoints: ["src/app/early.ts"], target: "es2015" },
  ],
  single: [{ entryPoints: [MAIN], format: "iife", loader: assets("dataurl") }],
};

/** @param {import("esbuild").BuildOptions} own */
async function bundle(own) {
  const options = { ...common, ...own };
  if (!options.splitting) return build(options);
  const trial = await build({ ...options, plugins: [], write: false, metafile: true });
  const plugins = [...(options.plugins ?? []), oneFirstChunk(MAIN, trial.metafile)];
  return build({ ...options, plugins });
}

try {
  const builds = (targets[target] ?? []).map(bundle);
  const metafiles = (await Promise.all(builds)).map((result) => result.metafile);
  const outputs = Object.assign({}, ...metafiles.map((meta) => meta?.outputs));
  writeFileSync(join(outdir, "meta.json"), JSON.stringify(outputs));
} catch (error) {
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1; // esbuild has printed them
}
