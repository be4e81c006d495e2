/** CodeMirror, for one bot. */

import { historyField } from "@codemirror/commands";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SOURCE_LIMIT } from "../../../generated/lab";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { editing, markLine } from "./extensions";

const fromElsewhere = Annotation.define<true>();

/** By bot: its text, cursor and undo history, while another bot or page is on show. */
const putAway = new Map<string, { doc: string }>();
const KEPT_FIELDS = { history: historyField };

/** The smallest change that makes one text the other, so that the cursor stays where it was. */
function changeBetween(old: string, next: string) {
  const shortest = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === next[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
}

interface Props {
  id: string;
  code: string;
  /** The line of a mistake, counted from 1. A new object marks it again. */
  mark: { line: number; focus: boolean } | null;
  onChange: (code: string) => void;
  onRun: () => void;
}

export function Editor(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [tooLong, setTooLong] = useState(false);

  useLayoutEffect(() => {
    // In a shadow root it adopts its style sheet. Elsewhere it writes one inline, which the page's
    // content security policy forbids.
    const root = host.current?.attachShadow({ mode: "open" });
    const run = () => {
      latest.current.onRun();
      return true;
    };
    const config = {
      doc: props.code,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }]),
        editing,
        EditorView.contentAttributes.of({ "aria-label": t("lab.editor"), tabindex: "0" }),
        EditorState.phrases.of({ Completions: t("lab.completions") }),
        EditorState.changeFilter.of(({ docChanged, newDoc }) => {
          if (docChanged) setTooLong(newDoc.length > SOURCE_LIMIT);
          return newDoc.length <= SOURCE_LIMIT;
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const typed = docChanged && !transactions.some((one) => one.annotation(fromElsewhere));
          if (typed) latest.current.onChange(state.doc.toString());
        }),
      ],
    };
    const earlier = putAway.get(props.id);
    const state = earlier
      ? EditorState.fromJSON(earlier, config, KEPT_FIELDS)
      : EditorState.create(config);
    const view = new EditorView({ state, root, parent: root });
    editor.current = view;
    return () => {
      putAway.set(props.id, view.state.toJSON(KEPT_FIELDS));
      view.destroy();
    };
  }, []);

  // Another tab or an import has changed this bot.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === props.code) return;
    const changes = changeBetween(view.state.doc.toString(), props.code);
    view.dispatch({ changes, annotations: fromElsewhere.of(true) });
  }, [props.code]);

  useLayoutEffect(() => {
    const [view, { mark }] = [editor.current, props];
    if (!view) return;
    const { doc } = view.state;
    const line = mark && doc.line(Math.min(Math.max(mark.line, 1), doc.lines));
    view.dispatch({ effects: markLine.of(line?.from ?? null) });
    if (!line || !mark?.focus) return;
    view.focus();
    const effects = EditorView.scrollIntoView(line.from, { y: "center" });
    view.dispatch({ selection: { anchor: line.to }, effects });
  }, [props.mark]);

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: typing is not for the page's shortcuts */}
      <div ref={host} class="editor" translate={false} onKeyDown={(key) => key.stopPropagation()} />
      {tooLong && <Refused reason={t("lab.too_long", { limit: SOURCE_LIMIT })} />}
    </>
  );
}
