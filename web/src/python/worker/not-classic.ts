// Pyodide refuses a classic worker, where it could not import its second half. Here that half is
// bundled in, so the sign that it looks for is removed before it looks.
Object.assign(globalThis, { importScripts: undefined });
