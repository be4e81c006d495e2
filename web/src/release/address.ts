// Addresses that may be given to someone else.
import { loadFile } from "./files";
import { release } from "./release";

const hosted = location.protocol === "https:" || location.protocol === "http:";

/** The public address of a page such as "#/daily"; null where only a local path is known. */
export function publicLink(hash: string): string | null {
  const site = hosted ? location.origin + location.pathname : release.siteUrl;
  return site === null ? null : site + (hash === "" || hash.startsWith("#") ? hash : `#${hash}`);
}

/** Where the single file can be downloaded; null in the single file itself. */
export const singleFileUrl: string | null = release.singleFile;

/** The licences of everything that the site bundles, as plain text. */
export function loadLicences(): Promise<string> {
  return loadFile("licences.txt", (response) => response.text());
}
