/** Writing a link, and reading one as it arrives: with whatever stuck to it on the way. */

export interface Route {
  page: string;
  /** The decoded parts after the page's name; null if they aren't valid percent-encoding. */
  path: string[] | null;
}

const HOME = "daily";
/** The page that was open when another's address was pasted behind it, as the single file asks. */
const EARLIER = /^.+(?=#\/[a-z])/i;
/** Such as `?utm_source=x`, `&fbclid=y`, or a second `#`. */
const TRACKING = /([?&][\w.-]+=|#).*$/;
/** The end of a sentence, markup or an emoji. `-` and `_` are left, as codes use them. */
const PUNCTUATION =
  /[\s.,;:!?*~|/\\)\]}>"'`&»“”‘’…。，）\u200b-\u200f\u2060\p{ExtPict}\p{EMod}\p{VS}]$/u;
/** Notation that only looks like punctuation: `W?`, the joker `W*`, and a table with only jokers. */
const NOTATION = /((^|[\s,;|/])[BWZ][?*]|jokers;)$/i;

/** An address from its parts: `link("solver", "B0 / W?")`. The last may not end in punctuation. */
export function link(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

function withoutTracking(text: string): string {
  const kept = text.replace(TRACKING, "");
  // In `W?utm_source=x`, one question mark serves the tile and the tracker.
  return text[kept.length] === "?" && /(^|[\s,;|/]|%20)[BWZ]$/i.test(kept) ? `${kept}?` : kept;
}

function withoutPunctuation(text: string): string {
  let end = text.length;
  const tail = () => text.slice(Math.max(0, end - 8), end);
  const stuck = () => (NOTATION.test(tail()) ? 0 : (PUNCTUATION.exec(tail())?.[0].length ?? 0));
  while (stuck() > 0) end -= stuck();
  return text.slice(0, end);
}

export function readLink(hash: string): Route {
  const address = withoutTracking(hash.replace(EARLIER, "").replace(/^#\/?/, ""));
  try {
    // Some apps encode the whole of what follows the `#` once more.
    if (/^%2F/i.test(address)) return readLink(`#${decodeURIComponent(address)}`);
    const parts = address.split("/").map(decodeURIComponent);
    let last = "";
    while (!last && parts.length > 0) last = withoutPunctuation(withoutTracking(parts.pop() ?? ""));
    const [page, ...path] = [...parts, last];
    return { page: page?.toLowerCase() || HOME, path };
  } catch {
    return { page: address.split("/")[0] || HOME, path: null };
  }
}
