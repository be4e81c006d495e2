// JSON that the core expanded at build time (see davinci_core/api/site_data), loaded by need.
import { hasFile, loadFile } from "./files";

const loaded = new Map<string, Promise<unknown>>();

export function hasData(name: string): boolean {
  return hasFile(`data/${name}.json`);
}

/** Rejects if the file is unknown or does not arrive; asking again then tries again. */
export function loadData<T>(name: string): Promise<T> {
  let data = loaded.get(name);
  if (!data) {
    data = loadFile(`data/${name}.json`, (response) => response.json());
    loaded.set(name, data);
    data.catch(() => loaded.delete(name));
  }
  return data as Promise<T>;
}
