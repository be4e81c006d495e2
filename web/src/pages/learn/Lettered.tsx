/** A lesson's own sentences, in which a tile's letter stands in braces: "What is {A}?" */

import { Badge } from "../../board/proof/Chip";

const LETTER = /\{([A-Z])\}/g;

export function withoutBraces(text: string): string {
  return text.replace(LETTER, "$1");
}

export function Lettered({ text }: { text: string }) {
  const parts = text.split(LETTER);
  return <>{parts.map((part, at) => (at % 2 ? <Badge key={at} letter={part} /> : part))}</>;
}
