/** The solver's position: as typed, as tapped, and as the address holds it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf, useReply } from "../../core/useReply";
import type { EditRequest, Fault, Solution } from "../../generated/api";
import { go, link } from "../../router";

/** Half a tile is no mistake, so typing is read after a pause. */
const TYPING_PAUSE_MS = 350;

export type Edit = Pick<EditRequest, "edit"> & Partial<Omit<EditRequest, "text">>;

export interface Solving {
  text: string;
  type: (text: string) => void;
  /** Resolves to whether the core took the edit. */
  edit: (edit: Edit) => Promise<boolean>;
  /** Of the last text that could be read. */
  solution?: Solution;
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
  const sound = useRef<Solution>(undefined);
  const taps = useRef<Promise<unknown>>(Promise.resolve());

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

  const { reply, error } = useReply("solver.solve", settled === null ? null : { text: settled });
  if (reply?.solution) sound.current = reply.solution;
  else if (!settled?.trim()) sound.current = undefined;
  useEffect(() => {
    if (reply?.solution || settled?.trim() === "") follow(reply?.solution?.position ?? "", true);
  }, [reply]);

  /** Taps wait for each other, since each builds on the last. Going back undoes one. */
  const edit = (change: Edit) => {
    const tap = taps.current.then(async () => {
      try {
        const body = { at: "", colour: "B" as const, value: 0, ...change, text: current.current };
        const { text: next } = await ask("solver.edit", body);
        settle(next);
        follow(next, false);
        return true;
      } catch (refusal) {
        setRefused(reasonOf(refusal));
        return false;
      }
    });
    taps.current = tap;
    return tap;
  };

  const fault = error ? { text: error, before: "", part: "", after: "" } : reply?.fault;
  return { text, type: put, edit, solution: sound.current, fault: fault ?? undefined, refused };
}
