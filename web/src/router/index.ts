/** The page's address, as a signal, and the ways to change it. */

import { signal } from "@preact/signals";
import { readLink } from "./links";
import { enterHistoryEntry } from "./scroll";

export { link } from "./links";

/** What each page in the route table is given. */
export interface PageProps {
  /** A new array each time that the page is opened, also if the address is the same. */
  path: string[];
}

export const route = signal(readLink(location.hash));

function arrive(): void {
  const next = readLink(location.hash);
  enterHistoryEntry({ toTop: next.page !== route.peek().page });
  route.value = next;
}

enterHistoryEntry({ toTop: false });
addEventListener("hashchange", arrive);

export function go(hash: string, { replace = false } = {}): void {
  if (hash === location.hash) return;
  if (replace) {
    // The player has just left, and "hashchange" is still to come: don't pull them back.
    if (readLink(location.hash).page !== route.peek().page) return;
    history.replaceState(history.state, "", hash);
    route.value = readLink(hash);
  } else {
    history.pushState(null, "", hash);
    arrive();
  }
}

/** A click handler for a link that may lead to the open page, which the browser would ignore. */
export function reopen(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (inNewTab || event.currentTarget.hash !== location.hash) return;
  event.preventDefault();
  route.value = readLink(location.hash);
  scrollTo(0, 0);
}
