// Runs tools/packing/in_pyodide/packer.py in Pyodide: pack.mjs FOLDER OUTPUT [MICROPIP_WHEEL CORE_WHEEL]
import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder = "", output = "", micropip, wheel] = process.argv.slice(2);
const scripts = wheel ? ["packer.py"] : ["packer.py", "sitecustomize.py"];
try {
  const pyodide = await loadPyodide({
    // A fixed hash seed makes the bytecode the same in every build.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/tools" },
    async fsInit(files) {
      files.mkdirTree("/tools");
      for (const name of scripts)
        files.writeFile(`/tools/${name}`, readFileSync(join(folder, name)));
    },
  });
  mkdirSync(output, { recursive: true });
  pyodide.mountNodeFS("/output", output);
  const packer = pyodide.pyimport("packer");
  if (micropip && wheel) {
    await pyodide.loadPackage(micropip, { messageCallback: () => {} });
    const path = `/tmp/${basename(wheel)}`;
    pyodide.FS.writeFile(path, readFileSync(wheel));
    await packer.pack_core(path);
  } else {
    packer.pack_stdlib();
  }
} catch (error) {
  // Left uncaught, the traceback would drown in a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
