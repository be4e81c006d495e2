/** What the editor does beyond typing: Python's indenting, completions, and marking a line. */

import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { FUNCTIONS, TILE_FIELDS } from "../vocabulary";
import { look } from "./look";
import { wrapping } from "./wrapping";

/** Marks the line that starts at this position, or with null none. */
export const markLine = StateEffect.define<number | null>();

const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(markLine))?.value;
    if (start === undefined) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "mistake" });
    return start === null ? Decoration.none : Decoration.set(mark.range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const labWords: CompletionSource = (context) => {
  const field = context.matchBefore(/\btile\.\w*/);
  const word = field ?? context.matchBefore(/(?<![\w.])[a-z]\w*/);
  if (!word) return null;
  const names = Object.keys(field ? TILE_FIELDS : FUNCTIONS);
  return {
    from: word.from + (field ? "tile.".length : 0),
    options: names.map((label) => ({ label, type: field ? "property" : "function" })),
    validFor: /^\w*$/,
  };
};

/** Left to itself, Chrome joins lines with inline styles, which the page's policy reports. */
const typingOverLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { doc, selection } = view.state;
    const spansLines = selection.main.to > doc.lineAt(selection.main.from).to;
    if (inputType !== "insertText" || data === null || !spansLines) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

export const editing = [
  lineNumbers(),
  // A no-break space, as pasted text may have, looks like a space and is a syntax error.
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  highlightActiveLine(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  python(),
  pythonLanguage.data.of({ autocomplete: labWords }),
  // Enter always starts a new line, unless a completion was chosen with the arrows.
  autocompletion({ selectOnOpen: false }),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
  typingOverLines,
  markedLine,
  wrapping,
  look,
];
