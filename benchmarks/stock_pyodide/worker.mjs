// The usual way to start Python in a page: Pyodide as shipped, then micropip installs the wheel.
import { loadPyodide } from "./pyodide.mjs";

try {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL("$micropip", location).href);
  await pyodide.pyimport("micropip").install(new URL("$core", location).href);
  pyodide.pyimport("davinci_core.api");
  postMessage("ready");
} catch (error) {
  console.error(error);
  postMessage("failed");
}
