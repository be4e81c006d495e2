/** A sentence in the dock, with the buttons that answer it. */

import type { ComponentChildren } from "preact";
import { Leading } from "../../../board/useWalk";

/** The first is the one that leads on. */
export type Options = [label: string, act: () => void][];

export function Ask({ options, children }: { options: Options; children: ComponentChildren }) {
  return (
    <Leading stage={options.length}>
      {children}
      <div class="actions">
        {options.map(([label, act], index) => (
          <button
            key={label}
            type="button"
            class={index ? "button" : "button primary"}
            data-primary={index ? undefined : ""}
            onClick={act}
          >
            {label}
          </button>
        ))}
      </div>
    </Leading>
  );
}
