/** The position as text. A mistake is pointed out, and the text stays. */

import type { RefObject } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

interface Props extends Pick<Solving, "text" | "type" | "fault"> {
  field: RefObject<HTMLTextAreaElement | null>;
  onFocus: () => void;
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
