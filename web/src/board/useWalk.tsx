/** Walking through some steps, line by line: a hint's, a refutation's or a whole proof's. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tool } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { t } from "../words/words";
import type { ProofLine } from "./proof/lines";
import { Proof } from "./proof/Proof";
import type { Scene } from "./scene";

export interface Walk {
  lines: ProofLine[];
  /** The button on the last line. */
  finish: { label: string; act: () => void };
  close: () => void;
}

/** Keeps the keyboard on the button that leads on, which changes when `stage` does. */
export function Leading({ stage, children }: { stage?: unknown; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.querySelector("dialog[open]")) return;
    box.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [stage]);
  return (
    <div ref={box} class="leading">
      {children}
    </div>
  );
}

export function useWalk(walk: Walk | null | undefined | false): Scene | null {
  const [index, setIndex] = useState(0);
  useLayoutEffect(() => setIndex(0), [Boolean(walk)]);
  const last = walk && index === walk.lines.length - 1;
  const on = walk && (last ? walk.finish.act : () => setIndex(index + 1));
  useKeys({ n: on, h: on, b: index > 0 && (() => setIndex(index - 1)) });

  const line = walk ? walk.lines[index] : undefined;
  if (!walk || !line) return null;
  return {
    decor: line.decor,
    clue: line.beat.clue,
    close: walk.close,
    dock: (
      <Leading key="walk" stage={last}>
        <Proof lines={walk.lines} index={index} onIndex={setIndex}>
          {last && (
            <button type="button" class="button primary" data-primary onClick={walk.finish.act}>
              {walk.finish.label}
            </button>
          )}
          <Tool icon="close" label={t("app.close")} onClick={walk.close} />
        </Proof>
      </Leading>
    ),
  };
}
