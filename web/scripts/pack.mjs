// Runs a step of tools/packing/in_pyodide/packer.py in Pyodide:
//   pack.mjs stdlib OUTPUT
//   pack.mjs installer OUTPUT MICROPIP_WHEEL
//   pack.mjs core OUTPUT MICROPIP_WHEEL STDLIB_ZIP WHEEL...
import { mkdirSync, readFileSync } from "node:fs";
import { basename, sep } from "node:path";
import { loadPyodide } from "pyodide";

// Pyodide splits a path at forward slashes only, which Windows accepts too.
const [step, output = "", micropip = "", stdlib, ...wheels] = process.argv
  .slice(2)
  .map((path) => path.replaceAll(sep, "/"));

/** @param {string} name */
const script = (name) =>
  readFileSync(new URL(`../../tools/packing/in_pyodide/${name}`, import.meta.url));

try {
  const pyodide = await loadPyodide({
    // A fixed hash seed makes the bytecode the same in every build.
    // It keeps line numbers, but not the columns, which only underline source that isn't shipped.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/tools" },
    ...(stdlib && { stdLibURL: stdlib }),
    async fsInit(files) {
      files.mkdirTree("/tools");
      files.writeFile("/tools/packer.py", script("packer.py"));
      if (step === "stdlib") files.writeFile("/tools/sitecustomize.py", script("stand_ins.py"));
    },
  });
  mkdirSync(output, { recursive: true });
  pyodide.mountNodeFS("/output", output);
  const packer = pyodide.pyimport("packer");
  if (micropip) await pyodide.loadPackage(micropip, { messageCallback: () => {} });
  if (step === "stdlib") packer.pack_stdlib();
  if (step === "installer") packer.compile_installer();
  if (step === "core") {
    const paths = wheels.map((wheel) => {
      const path = `/tmp/${basename(wheel)}`;
      pyodide.FS.writeFile(path, readFileSync(wheel));
      return path;
    });
    await packer.pack_core(...paths);
  }
} catch (error) {
  // Left uncaught, the traceback would drown in a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
