// What the build wrote into the page about this release.

export type EarlyKey = "runtime.unsupported" | "runtime.page_failed" | "runtime.retry";

interface Release {
  /** The public address given to the build, ending in a slash. */
  siteUrl: string | null;
  /** The path of the single file; null in the single file itself. */
  singleFile: string | null;
  /** Each file's path, with its hash, by its plain name. */
  paths: Record<string, string>;
  /** The sizes of Python's files, for the progress bar. */
  sizes: Record<string, number>;
  /** The scripts of each page, by the first part of its address. */
  pageScripts: Record<string, string[]>;
  words: Record<string, Record<EarlyKey, string>>;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");

export const isSingleFile = release.singleFile === null;
