/** The position as text. A mistake is pointed out, and the text stays. */

import { useId } from "preact/hooks";
import { t } from "../../words/words";
import type { Solving } from "./usePosition";

export function Typing({ text, type, fault }: Solving) {
  const id = useId();
  return (
    <>
      <textarea
        class="field"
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
            <code aria-hidden="true">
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
