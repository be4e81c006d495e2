/** The solver's position: as typed, as tapped, and as the address holds it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, editQueue } from "../../core/requests";
import { reasonOf, useReply } from "../../core/useReply";
import type { EditRequest, Fault, PositionData, Solution } from "../../generated/api";
import { go, link, route } from "../../router";
import { draft, draftOf, hasEarlierDraft, keepDraft, keepText, undoDraft } from "./drafts";

/** Half a tile is no mistake, so typing is read after a pause. */
const TYPING_PAUSE_MS = 350;

/** Without `at` it changes the chosen tile, as that is once the taps before it are done. */
export type Edit = Pick<EditRequest, "edit"> & Partial<Omit<EditRequest, "draft">>;

export interface Solving {
  text: string;
  type: (text: string) => void;
  edit: (edit: Edit) => void;
  clear: () => void;
  undo: () => void;
  canUndo: boolean;
  selected: string | null;
  select: (at: string | null) => void;
  /** The last position that could be read. A tap shows here before its chances are counted. */
  position: PositionData | null;
  /** Of that very position. */
  solution?: Solution;
  /** Whether a tap or the text still has to be worked into the solution. */
  waiting: boolean;
  fault?: Fault;
  /** Why the last tap changed nothing. */
  refused?: string;
}

function showInAddress(text: string, { replace }: { replace: boolean }): void {
  if (route.peek().page !== "solver") return;
  go(text ? link("solver", text) : link("solver"), { replace });
}

/** `linked` is the position in the address. Without one, the last table comes back. */
export function usePosition(linked: string): Solving {
  const [text, setText] = useState(linked || draft.peek().text);
  /** The text to be solved. A table that is empty without having been typed so is null. */
  const [settled, setSettled] = useState(text || null);
  const [position, setPosition] = useState<PositionData | null>(null);
  const [selected, setSelected] = useState<string | null>(null);
  const [refused, setRefused] = useState<string>();
  const [tapsWaiting, setTapsWaiting] = useState(0);
  const [inOrder] = useState(editQueue);
  /** For queued taps, which run between two renders. */
  const latest = useRef({ text, selected, address: linked }).current;

  const type = (next: string) => {
    latest.text = next;
    setText(next);
    setRefused(undefined);
  };
  const settle = (next: string) => {
    type(next);
    setSettled(next || null);
  };
  const choose = (at: string | null) => {
    latest.selected = at;
    setSelected(at);
  };
  const follow = (next: string, replace: boolean) => {
    // The bare address brings the last table back, so it never stays behind in the history.
    const bare = !next || !latest.address;
    latest.address = next;
    showInAddress(next, { replace: replace || bare });
  };

  useLayoutEffect(() => {
    if (linked === latest.address) return;
    latest.address = linked;
    if (linked) choose(null);
    else follow(draft.peek().text, true);
    settle(linked || draft.peek().text);
  }, [linked]);
  useEffect(() => {
    if (text === (settled ?? "")) return;
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  // A tap drops the counting that it outdates, and so doesn't wait behind it.
  const empty = !settled?.trim();
  const solved = useReply(
    "solver.solve",
    settled === null || tapsWaiting > 0 ? null : { text: settled },
  );
  const read = empty ? null : solved.reply?.solution?.position;
  useLayoutEffect(() => {
    if (read === undefined || (settled ?? "") !== latest.text) return;
    setPosition(read);
    keepText(read?.text ?? "");
    follow(read?.text ?? "", true);
  }, [read, text]);

  const apply = async (change: Edit) => {
    const onChosen = change.at === undefined && change.edit !== "jokers";
    if (onChosen && !latest.selected) return;
    const before = draft.peek().text === latest.text ? draft.peek() : draftOf(latest.text);
    const body = { at: latest.selected ?? "", colour: "B" as const, value: 0, ...change };
    const reply = await ask("solver.edit", { ...body, draft: before });
    keepDraft(reply.draft);
    settle(reply.draft.text);
    setPosition(reply.position);
    if (onChosen || change.edit === "append") choose(reply.at);
    follow(reply.draft.text, false);
  };
  const edit = (change: Edit) => {
    setTapsWaiting((count) => count + 1);
    inOrder(() => apply(change))
      .catch((refusal) => setRefused(reasonOf(refusal)))
      .finally(() => setTapsWaiting((count) => count - 1));
  };
  const replaceDraft = (change: () => void) =>
    inOrder(async () => {
      change();
      choose(null);
      settle(draft.peek().text);
      follow(draft.peek().text, true);
    });

  const { error, reply } = solved;
  const fault = error ? { text: error, before: "", part: "", after: "" } : reply?.fault;
  const solution = solved.latest?.solution;
  return {
    text,
    type,
    edit,
    clear: () => replaceDraft(() => keepDraft(draftOf(""))),
    // Text that can't be read was never kept, so the table before it is still the draft.
    undo: () => replaceDraft(() => (fault && !empty) || undoDraft()),
    canUndo: hasEarlierDraft.value || Boolean(fault),
    selected,
    select: (at) =>
      inOrder(async () => {
        choose(at);
        setRefused(undefined);
      }),
    position,
    solution: solution && solution.position.text === position?.text ? solution : undefined,
    waiting: solved.waiting || tapsWaiting > 0,
    fault: fault ?? undefined,
    refused,
  };
}
