/** The dock's sentence, which a screen reader hears as it comes. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "./announce";

export function Say({ text, children }: { text: string; children?: ComponentChildren }) {
  useEffect(() => announce(text), [text]);
  return <p class="say">{children ?? text}</p>;
}

export function Refused({ reason }: { reason: string }) {
  return (
    <p class="notice" role="alert">
      {reason}
    </p>
  );
}
