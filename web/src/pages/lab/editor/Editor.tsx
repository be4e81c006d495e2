/** CodeMirror, for one bot. */

import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SOURCE_LIMIT } from "../../../generated/lab";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { editing, markLine } from "./extensions";

const fromElsewhere = Annotation.define<true>();

interface Props {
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
    const view = new EditorView({
      doc: props.code,
      root,
      parent: root,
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
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // Another tab or an import has changed this bot.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === props.code) return;
    const changes = { from: 0, to: view.state.doc.length, insert: props.code };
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
