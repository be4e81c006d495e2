/** The position as text. A mistake is pointed out, and the text stays. */

import type { RefObject } from "preact";
import { useId } from "preact/hooks";
import { go } from "../../router";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

interface Props extends Pick<Solving, "text" | "type" | "fault"> {
  field: RefObject<HTMLTextAreaElement | null>;
  onFocus: () => void;
}

/** A game mostly travels as a link, so a pasted link to a review or a position opens it. */
function openLink(event: ClipboardEvent): void {
  const [hash] = /#\/(review|solver)\/\S+/.exec(event.clipboardData?.getData("text") ?? "") ?? [];
  if (!hash) return;
  event.preventDefault();
  go(hash);
}

export function Typing({ text, type, fault, field, onFocus }: Props) {
  const id = useId();
  return (
    <>
      <textarea
        ref={field}
        class="field"
        translate={false}
        onFocus={onFocus}
        onPaste={openLink}
        rows={1}
        value={text}
        aria-label={t("solver.text")}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && id}
        placeholder={t("solver.text")}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {fault && (
        <div class="notice solver-fault">
          <p id={id} role="alert">
            {fault.text}
          </p>
          {fault.part && (
            <code aria-hidden="true" translate={false}>
              {fault.before}
              <mark>{fault.part}</mark>
              {fault.after}
            </code>
          )}
        </div>
      )}
    </>
  );
}
