/** The solver's position: as typed, as tapped, and as the address holds it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, editQueue } from "../../core/requests";
import { reasonOf, useReply } from "../../core/useReply";
import type { EditRequest, Fault, Solution } from "../../generated/api";
import { go, link } from "../../router";

/** Half a tile is no mistake, so typing is read after a pause. */
const TYPING_PAUSE_MS = 350;

export type Edit = Pick<EditRequest, "edit"> & Partial<Omit<EditRequest, "text">>;

export interface Solving {
  text: string;
  type: (text: string) => void;
  /** Resolves to the address of the edited tile, or to null if the core refused. */
  edit: (edit: Edit) => Promise<string | null>;
  /** Of the last text that could be read. */
  solution?: Solution;
  /** Whether a tap or the text still has to be worked into the solution. */
  waiting: boolean;
  fault?: Fault;
  /** Why the last tap changed nothing. */
  refused?: string;
}

export function usePosition(linked: string): Solving {
  const [text, setText] = useState(linked);
  const [settled, setSettled] = useState<string | null>(linked || null);
  const [refused, setRefused] = useState<string>();
  const current = useRef(text);
  const written = useRef(linked);
  const lastReadable = useRef<Solution>(undefined);
  const [inOrder] = useState(editQueue);
  const [tapsWaiting, setTapsWaiting] = useState(0);

  const put = (next: string) => {
    current.current = next;
    setText(next);
    setRefused(undefined);
  };
  const settle = (next: string) => {
    put(next);
    setSettled(next || null);
  };
  const follow = (position: string, replace: boolean) => {
    written.current = position;
    go(position ? link("solver", position) : link("solver"), { replace });
  };
  useEffect(() => {
    if (linked !== written.current) settle(linked);
    written.current = linked;
  }, [linked]);
  useEffect(() => {
    if (text === (settled ?? "")) return;
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { reply, error, waiting } = useReply(
    "solver.solve",
    settled === null ? null : { text: settled },
  );
  if (reply?.solution) lastReadable.current = reply.solution;
  else if (!settled?.trim()) lastReadable.current = undefined;
  useLayoutEffect(() => {
    if (reply?.solution || settled?.trim() === "") follow(reply?.solution?.position ?? "", true);
  }, [reply]);

  /** Taps wait for each other, since each builds on the last. Going back undoes one. */
  const edit = (change: Edit) => {
    setTapsWaiting((count) => count + 1);
    return inOrder(async () => {
      try {
        const body = { at: "", colour: "B" as const, value: 0, ...change, text: current.current };
        const { text: next, at } = await ask("solver.edit", body);
        settle(next);
        follow(next, false);
        return at;
      } catch (refusal) {
        setRefused(reasonOf(refusal));
        return null;
      } finally {
        setTapsWaiting((count) => count - 1);
      }
    });
  };

  const fault = error ? { text: error, before: "", part: "", after: "" } : reply?.fault;
  return {
    text,
    type: put,
    edit,
    solution: lastReadable.current,
    waiting: waiting || tapsWaiting > 0,
    fault: fault ?? undefined,
    refused,
  };
}
