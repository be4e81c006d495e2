/** The page's address, as a signal, and the ways to change it. */

import { signal } from "@preact/signals";

export interface Route {
  page: string;
  /** The decoded parts after the page's name; null if they aren't valid percent-encoding. */
  path: string[] | null;
}

/** What each page in the route table is given. */
export interface PageProps {
  path: string[];
}

function read(): Route {
  const [page, ...parts] = location.hash.replace(/^#\/?/, "").replace(/\/$/, "").split("/");
  try {
    return { page: page || "daily", path: parts.map(decodeURIComponent) };
  } catch {
    return { page: page || "daily", path: null };
  }
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

/** An address from its parts: `link("solver", "B0 / W?")`. */
export function link(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(hash: string, { replace = false } = {}): void {
  if (hash === location.hash) return;
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  route.value = read();
}
