/** One line of a proof without its words: the strip or the ways, and the marks on the board. */

import { Badge, Chip } from "./Chip";
import { isStuck, type ProofLine } from "./lines";
import { Overlay } from "./Overlay";
import { Numbers, Places } from "./Strip";
import { Ways } from "./Ways";
import "./drawing.css";

function Picture({ line }: { line: ProofLine }) {
  const { strip, places, ways } = line.beat;
  if (ways) return <Ways ways={ways} letters={line.step.letters} />;
  if (places) return <Places line={line} places={places} />;
  return strip ? <Numbers line={line} strip={strip} /> : null;
}

export function Drawing({ line }: { line: ProofLine }) {
  const looks = ["drawing", line.beat.supposed && "supposed", isStuck(line.beat) && "stuck"];
  return (
    <div class={looks.filter(Boolean).join(" ")}>
      <Picture line={line} />
      <Overlay line={line} />
    </div>
  );
}

/** A beat's sentences, with its letters looking as they do on the board. */
export function Sentence({ line: { step, beat } }: { line: ProofLine }) {
  const letters = Object.values(step.letters);
  const parts = beat.text.split(/\b([A-Z])\b/);
  return (
    <>
      {parts.map((part, at) => (letters.includes(part) ? <Badge key={at} letter={part} /> : part))}
    </>
  );
}

/** A reminder, all through a what-if, of what is only supposed. */
export function Supposing({ line: { step, supposing } }: { line: ProofLine }) {
  if (!supposing) return null;
  return (
    <span class="supposing" aria-hidden="true">
      <Badge letter={step.letters[supposing.at]} />=
      <Chip colour={supposing.colour} value={supposing.value} />?
    </span>
  );
}
