// The one way to a file of this release: from the host, or from inside the single file.
import { isSingleFile, pathOf } from "./release";
import { watchdog } from "./watchdog";

const STALLED_SECONDS = 30;

/** A file that did not arrive whole. The message is technical, and names the file. */
export class DownloadError extends Error {}

/** Files that failed once: the browser's cache may hold a bad copy of these. */
const suspect = new Set<string>();

export function fileUrl(name: string): string {
  const path = pathOf(name);
  if (!path) throw new DownloadError(`${name}: not part of this release`);
  return new URL(path, location.href).href;
}

export function hasFile(name: string): boolean {
  return pathOf(name) !== undefined || document.getElementById(`file:${name}`) !== null;
}

export function inflate(response: Response): Response {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Fetches a file and reads it with `read`, telling `onProgress` how many bytes have come. */
export async function loadFile<T>(
  name: string,
  read: (response: Response) => Promise<T>,
  onProgress?: (bytes: number) => void,
): Promise<T> {
  const download = new AbortController();
  const watch = () => watchdog(STALLED_SECONDS, () => download.abort(new Error("stalled")));
  let calm = watch();
  try {
    // Only Python's large files report progress, and they must not hold up the first screen.
    const response = await open(name, {
      signal: download.signal,
      priority: onProgress ? "low" : "auto",
      cache: suspect.has(name) ? "reload" : "default",
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counting = count(response.clone(), (bytes) => {
      calm();
      calm = watch();
      onProgress?.(bytes);
    });
    return (await Promise.all([read(response), counting]))[0];
  } catch (error) {
    suspect.add(name);
    download.abort();
    throw new DownloadError(`${name}: ${error instanceof Error ? error.message : error}`);
  } finally {
    calm();
  }
}

async function open(name: string, options: RequestInit): Promise<Response> {
  if (!hasFile(name)) throw new Error("not part of this release");
  if (!isSingleFile) return fetch(fileUrl(name), options);
  const base64 = document.getElementById(`file:${name}`)?.textContent;
  return inflate(await fetch(`data:application/gzip;base64,${base64}`));
}

async function count(response: Response, onProgress: (bytes: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    onProgress(bytes);
  }
}
