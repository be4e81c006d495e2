// Reading an archive that tools/packing/python_runtime.py wrote, once it is inflated.
import type { PyodideAPI } from "pyodide";

export function unpack(
  archive: ArrayBuffer,
  files: PyodideAPI["FS"],
  folder: string,
  wanted: (name: string) => boolean = () => true,
): void {
  const bytes = new Uint8Array(archive);
  let offset = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const [name, size] of index) {
    const content = bytes.subarray(offset, offset + size);
    offset += size;
    if (!wanted(name)) continue;
    const path = `${folder}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
}
