/** The editor in the site's own colours, which follow the theme. */

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const theme = EditorView.theme({
  "&": { maxHeight: "max(16rem, 62vh)", color: "var(--ink)", backgroundColor: "var(--card)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content, .cm-gutter": { minHeight: "15rem" },
  ".cm-content": { padding: "0.5rem 0 0.5rem 4px", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", color: "var(--ink-soft)", backgroundColor: "var(--paper)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.3em" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": {
    backgroundColor: "color-mix(in srgb, var(--line) 25%, transparent)",
  },
  ".cm-content .cm-line.mistake": {
    backgroundColor: "var(--accent-wash)",
    boxShadow: "-4px 0 var(--accent)",
    textDecoration: "underline wavy var(--accent) 1px",
    textUnderlineOffset: "0.25em",
  },
  ".cm-tooltip": { border: "1px solid var(--edge)", backgroundColor: "var(--paper)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--on-accent)",
    backgroundColor: "var(--accent)",
  },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--focus)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

export const look = [theme, syntaxHighlighting(colours)];
