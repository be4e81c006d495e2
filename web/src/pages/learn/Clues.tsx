/** What the holders of the rows have said so far. */

import { Badge } from "../../board/proof/Chip";
import type { LessonStep } from "../../generated/api";
import { Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";

interface Props extends Pick<LessonStep, "clues" | "seats" | "letters"> {
  /** The clue that a proof is using. */
  lit?: string;
}

export function Clues({ clues, seats, letters, lit }: Props) {
  const known = Object.values(letters);
  return (
    <ul class="lesson-clues" aria-label={t("learn.clues")} aria-live="polite">
      {clues.map(({ id, by, text }) => (
        <li key={text} class={id === lit ? "lit" : undefined}>
          <Portrait bot={seats[by]?.bot ?? null} />
          <span>
            <b translate={false}>{seats[by]?.name}:</b>{" "}
            {text
              .split(/\b([A-Z])\b/)
              .map((part, at) => (known.includes(part) ? <Badge key={at} letter={part} /> : part))}
          </span>
        </li>
      ))}
    </ul>
  );
}
