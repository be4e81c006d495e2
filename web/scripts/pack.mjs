// Runs tools/in_pyodide.py in Pyodide: pack.mjs PACKER OUTPUT [MICROPIP_WHEEL CORE_WHEEL]
import { mkdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [packer = "", output = "", micropip, wheel] = process.argv.slice(2);
// A fixed hash seed makes the bytecode the same in every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
mkdirSync(output, { recursive: true });
pyodide.mountNodeFS("/output", output);
try {
  pyodide.runPython(readFileSync(packer, "utf8"));
  if (micropip && wheel) {
    await pyodide.loadPackage(micropip, { messageCallback: () => {} });
    const path = `/tmp/${basename(wheel)}`;
    pyodide.FS.writeFile(path, readFileSync(wheel));
    await pyodide.globals.get("pack_core")(path);
  } else {
    pyodide.globals.get("pack_stdlib")();
  }
} catch (error) {
  // Left uncaught, the traceback would drown in a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
