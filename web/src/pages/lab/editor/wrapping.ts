/** Long lines wrap, as a phone shows some thirty characters, and go on deeper than they began. */

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const FURTHER_IN = 2;
/** Any deeper, and a phone would have no room left for the code. */
const DEEPEST = 18;

const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
      const style = `--hang: ${Math.min(indent + FURTHER_IN, DEEPEST)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});

const theme = EditorView.theme({
  ".cm-line": { paddingLeft: "calc(var(--hang) + 2px)", textIndent: "calc(-1 * var(--hang))" },
});

export const wrapping = [EditorView.lineWrapping, hangingIndents, theme];
