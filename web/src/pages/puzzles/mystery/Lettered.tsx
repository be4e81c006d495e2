/** A sentence whose letters look as they do on the tiles. One that is up carries its number. */

import type { Entries } from "../outcomes";

interface Props {
  text: string;
  /** By address. */
  letters: Record<string, string>;
  up?: Entries;
}

export function Lettered({ text, letters, up = {} }: Props) {
  const drawn = (part: string, place: number) => {
    const at = Object.keys(letters).find((at) => letters[at] === part);
    if (!at) return part;
    return (
      <b key={place} class={at in up ? "clue-letter up" : "clue-letter"} translate={false}>
        {at in up ? `${part}=${up[at]}` : part}
      </b>
    );
  };
  return <>{text.split(/\b([A-Z])\b/).map(drawn)}</>;
}
