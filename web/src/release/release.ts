// What the build wrote into the page about this release.

export type EarlyKey = "runtime.unsupported" | "runtime.page_failed" | "runtime.retry";

interface Release {
  /** The public address given to the build, ending in a slash. */
  siteUrl: string | null;
  /** The path of the single file; null in the single file itself. */
  singleFile: string | null;
  /** The hash in each file's path, by its plain name. */
  hashes: Record<string, string>;
  /** The dailies' files stand in `hashes` with a * for their date. These are the dates of each. */
  tenDays: Record<string, string[]>;
  /** The sizes of Python's files, for the progress bar. */
  sizes: Record<string, number>;
  /** The scripts of each page, by the first part of its address. */
  pageScripts: Record<string, string[]>;
  words: Record<string, Record<EarlyKey, string>>;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");

export const isSingleFile = release.singleFile === null;

/** Where the host has a file such as "data/packs.json", if this release has it. */
export function pathOf(name: string): string | undefined {
  const date = /\d{4}-\d\d-\d/.exec(name)?.[0];
  const pattern = date ? name.replace(date, "*") : name;
  const hash = release.hashes[date && release.tenDays[pattern]?.includes(date) ? pattern : name];
  return hash && name.replace(/\.\w+$/, `-${hash}$&`);
}
