/** The squares of a QR code. This is the only importer of the library, so it loads on demand. */

import { encode } from "uqr";

/** The blank margin that readers need, in squares. */
const QUIET_ZONE = 4;

/** The code's width in squares, and its dark ones as an SVG path. Throws if the text won't fit. */
export function qrModules(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}
